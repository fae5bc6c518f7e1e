"""The State as text and back, and the stored keys beside it. docs/saves.md has the format."""
