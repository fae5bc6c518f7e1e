"""Menu -> Learn: the course, drills, questions about a hand, and the coach at your elbow."""
