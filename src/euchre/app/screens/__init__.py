"""The dialogs, each described from the parts in `parts.py`. docs/scene.md shows how."""
