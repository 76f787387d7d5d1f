"""Django's backend for SQLite, in which every waiting writer has the same chance."""
