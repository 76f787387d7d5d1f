"""What every Diplomacy page shares: the map to touch, and what the server tells it."""
