"""What the dialogs show: scores, statistics, settings and reviews."""
