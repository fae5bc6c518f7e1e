"""One function for each command. Each takes the sitting and a request, and changes neither."""
