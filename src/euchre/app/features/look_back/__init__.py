"""Look back: a game, a hand and a decision."""
