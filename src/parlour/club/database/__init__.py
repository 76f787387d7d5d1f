"""Ways of asking the database that Django lacks."""
