"""The rules of Diplomacy: pure, deterministic, and free of any language."""
