"""Diplomacy: the judge, the order reader, the map and club play."""
