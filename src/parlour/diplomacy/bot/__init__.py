"""A Diplomacy player that needs only the public position and a moment of CPU."""

from parlour.diplomacy.bot.budget import Budget
from parlour.diplomacy.bot.player import Level, suggest

__all__ = ["Budget", "Level", "suggest"]
