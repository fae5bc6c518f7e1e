"""What can be on the table, a module each."""
