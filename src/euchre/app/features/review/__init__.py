"""Going over a finished game or hand."""
