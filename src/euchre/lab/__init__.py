"""Training of the networks by self-play. Needs the `lab` extra; never part of the site."""
