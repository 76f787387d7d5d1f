"""Keeping one's games: a password, a link to another browser, recovery, and API tokens."""
