"""Telling people that a game needs them: in the app, by push, by e-mail and in a calendar."""
