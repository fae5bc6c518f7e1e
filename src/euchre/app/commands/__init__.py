"""One function for each command. Each takes the session and a request, and changes neither."""
