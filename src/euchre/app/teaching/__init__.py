"""What lessons, drills and advice are made of."""
