"""Diplomacy as plain data: positions, judged phases and the game file."""
