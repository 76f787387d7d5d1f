"""Makes the map of Europe: `python -m tools.map`."""
