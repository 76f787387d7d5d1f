"""The backgammon table: what is stored, who may do what, its pages and its API."""
