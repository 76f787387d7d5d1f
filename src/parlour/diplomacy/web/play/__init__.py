"""Games that a club plays together: seats, deadlines, orders and talks."""
