"""Every sentence and name, made from moves, outcomes, refusals and claims."""
