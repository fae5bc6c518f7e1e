"""Playing with other people: challenges by link, and their standings."""
