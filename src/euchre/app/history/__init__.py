"""Finished games, kept apart from the save, and what they say about the player."""
