"""What Walter, Rosa and June say at the table, from public facts alone."""
