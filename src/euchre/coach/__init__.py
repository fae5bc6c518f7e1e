"""Advice from one seat's View, and the review of a recorded hand."""
