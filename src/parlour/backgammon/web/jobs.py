"""What the workers do for a table."""

from parlour.backgammon.web.turns import reply

__all__ = ["reply"]
