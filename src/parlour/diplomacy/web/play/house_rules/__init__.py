"""What is chosen for a game as it is made."""
