"""The secrets: the shuffle, and the game in play. No computer player can import this."""
