"""The rules of euchre, once, as immutable values."""
