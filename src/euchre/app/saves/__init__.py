"""The State as text, and back. docs/saves.md describes the format."""
