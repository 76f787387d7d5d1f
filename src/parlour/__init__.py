"""A game club for a phone's browser: backgammon and Diplomacy."""
