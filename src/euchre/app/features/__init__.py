"""Commands with their screens. A command takes the session and a request, and changes neither."""
