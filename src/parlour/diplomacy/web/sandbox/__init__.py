"""The sandbox, where one person orders all seven powers, and the game master's desk."""
