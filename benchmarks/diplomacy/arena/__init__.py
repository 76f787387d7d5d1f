"""Whole games between Diplomacy bots, and what they show."""
