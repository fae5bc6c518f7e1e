"""Ask about a hand."""
