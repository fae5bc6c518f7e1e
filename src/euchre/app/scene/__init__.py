"""The table as the page is to draw it, made from the player's View and what is public."""
