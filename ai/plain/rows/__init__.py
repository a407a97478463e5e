"""A compiled search for the plain Python games that prove to be about making a row of stones."""
