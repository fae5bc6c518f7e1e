"""The ways in to a lesson and a drill."""
