"""Every change to a game. Each is one transaction, under the game's lock."""
