"""Training and measuring the computer players. Never part of the site."""
