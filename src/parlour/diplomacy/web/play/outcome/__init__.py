"""What a finished game is worth, and how the club records it."""
