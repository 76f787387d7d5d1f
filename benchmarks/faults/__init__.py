"""Breaks a club while programs play at it, then checks that it holds what it told them."""
