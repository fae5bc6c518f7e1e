"""The `euchre` command. None of it ships to the browser."""
