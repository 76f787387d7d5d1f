"""People, tokens, live events and due work. The club knows no game."""
