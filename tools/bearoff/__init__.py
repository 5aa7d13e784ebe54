"""Making the bear-off tables, and measuring their error."""
