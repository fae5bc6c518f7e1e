"""The computer players. Each turns a View into an action, and can see nothing else."""
