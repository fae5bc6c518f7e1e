"""What the networks are told of a position, and which of their outputs speak for a move.

Only the cards of the seat on turn are read. Seats are counted from that seat, and suits that the
rules treat alike are sorted, so that one example serves for all of them. The model file holds a
fingerprint of all this, so any change here needs a new model.
"""
