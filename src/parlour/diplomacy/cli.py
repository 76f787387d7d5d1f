"""The `parlour diplomacy` commands."""

import typer

app = typer.Typer(help="Diplomacy from the command line.")
