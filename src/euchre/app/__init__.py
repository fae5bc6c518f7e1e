"""One player's sitting: commands in; a Scene, events and a save out."""
