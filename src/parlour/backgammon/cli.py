"""The `parlour backgammon` commands."""

import typer

app = typer.Typer(help="Backgammon from the command line.")
