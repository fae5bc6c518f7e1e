"""The flow of play, moves, and the Scene made from them."""
