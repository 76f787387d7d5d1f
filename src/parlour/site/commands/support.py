"""The host's commands that let a person back in, and that try the club's mail and channel."""

import os
from pathlib import Path

import typer

from parlour.languages import terminal_language
from parlour.site.commands.host import Who
from parlour.site.commands.serve import DataOption

app = typer.Typer()


@app.command()
def recover(who: Who, data: DataOption = None) -> None:
    """Print a link with which someone who is locked out chooses a new password."""
    _open(data)

    from parlour.club.accounts.recovery import way_back
    from parlour.site.commands.people import find_person

    print(way_back(find_person(who), address_is_known=bool(os.environ.get("PARLOUR_URL"))))


@app.command()
def try_mail(address: str, data: DataOption = None) -> None:
    """Send a test message through PARLOUR_SMTP."""
    _open(data)

    from parlour.club.notices.delivery import check

    print(check.try_mail(address))


@app.command()
def try_channel(data: DataOption = None) -> None:
    """Post a test message to each address of PARLOUR_CHANNEL."""
    _open(data)

    from parlour.club.notices.delivery import check

    for line in check.try_channel():
        print(line)


def _open(data: Path | None) -> None:
    from django.utils import translation

    from parlour.site.commands.open_club import open_club

    open_club(data, must_exist=True)
    translation.activate(terminal_language())
