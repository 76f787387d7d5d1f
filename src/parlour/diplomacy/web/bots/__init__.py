"""Bots at the club: playing alone, filling seats, and suggested orders."""
