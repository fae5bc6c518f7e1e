"""Recorded games, and Euchre Game Notation (EGN) to read and write them in."""
