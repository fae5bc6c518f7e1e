"""Work that nobody waits for: filing finished games, and making room."""
