"""The map of Europe, and the one renderer that draws it for pages and for pictures."""
