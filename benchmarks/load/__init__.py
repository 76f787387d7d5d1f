"""A club under load, and a club with many stored games. docs/capacity.md has the method."""
