"""Where a player learns: reviews of games and files, drills from their mistakes, and progress."""
