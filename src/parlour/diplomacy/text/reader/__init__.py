"""Reads orders as people write them: words, then a grammar, then what is legal."""
