"""The `parlour diplomacy` commands."""

from typing import Any

import typer

from parlour.languages import terminal_language
from parlour.terminal import Job, Mistake, run_batch

app = typer.Typer(help="Diplomacy from the command line.")
batch = typer.Typer(help="For programs: one JSON object a line in, one a line out.")
app.add_typer(batch, name="batch")


@batch.command("judge")
def batch_judge() -> None:
    """Play `steps` of orders from `start`, and give the position after each."""
    from parlour.diplomacy.batch import judge_job

    _run(judge_job)


def _run(job: Job) -> None:
    from parlour.diplomacy.text.errors import BadInput

    def answer(request: dict[str, Any]) -> Any:
        try:
            return job(request)
        except BadInput as error:
            raise Mistake(error.message(terminal_language())) from error

    run_batch(answer)
