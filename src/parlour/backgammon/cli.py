"""The `parlour backgammon` commands."""

from functools import partial

import typer

from parlour.terminal import run_batch

app = typer.Typer(help="Backgammon from the command line.")
batch = typer.Typer(help="For programs: one JSON object a line in, one a line out.")
app.add_typer(batch, name="batch")


@batch.command()
def plays() -> None:
    """List the positions that `dice` can leave from `position`."""
    from parlour.backgammon.commands import batch

    run_batch(batch.plays)


@batch.command()
def decide() -> None:
    """Say what the computer does: its play of `dice`, or without dice its cube action."""
    from parlour.backgammon.commands import batch
    from parlour.backgammon.engine import Engine

    with Engine() as engine:
        run_batch(partial(batch.decide, engine))
