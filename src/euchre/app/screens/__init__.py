"""The dialogs, each described from the parts in `parts.py`. docs/screens.md shows how."""
