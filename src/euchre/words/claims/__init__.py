"""Each of the coach's claims as a sentence, written once for any speaker.

Each module is one flat table, as a `match`, and returns None for the claims of the others.
"""
