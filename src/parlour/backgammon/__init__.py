"""Backgammon against GNU Backgammon."""
