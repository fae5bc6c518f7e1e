"""Euchre: the rules, the computer players and the coach behind one static page."""
