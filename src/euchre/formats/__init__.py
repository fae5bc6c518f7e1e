"""What comes in and goes out as text: recorded games, the bot protocol and links."""
