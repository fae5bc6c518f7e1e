"""The player's figures."""
