"""Euchre Game Notation (EGN), to read and write recorded games in."""
