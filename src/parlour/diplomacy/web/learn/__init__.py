"""Learning Diplomacy: the rules on one page, and seven lessons on the real map."""
