"""One player's session: commands in; a Scene, events and a save out."""
