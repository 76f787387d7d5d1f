"""Diplomacy in words: reading order sheets, and writing orders, reasons and reports."""
