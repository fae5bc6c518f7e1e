"""What the page is given to draw: the parts of a screen, and the Scene. It holds no state."""
