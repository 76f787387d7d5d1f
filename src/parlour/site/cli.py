"""The commands that run a club."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer

from parlour.languages import catalogue, terminal_language

app = typer.Typer()

DataOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The club's folder. By default, in your data folder."),
]


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets in phones on your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    data: DataOption = None,
) -> None:
    """Start the club: its web server and its workers."""
    from parlour.site.address import address_of, is_on_network, listen
    from parlour.site.startup import open_club

    listener = listen(host, port)
    address = os.environ.setdefault("PARLOUR_URL", address_of(listener))
    if on_network := is_on_network(listener):
        # A machine on a home network goes by names and numbers that nobody can list.
        os.environ.setdefault("PARLOUR_HOSTS", "*")
    folder = open_club(data)

    from parlour.site.server import WebServer, working

    server = WebServer(on_ready=lambda: _welcome(address, folder, on_network))
    with working():
        server.run([listener])


@app.command()
def worker(data: DataOption = None) -> None:
    """Run the workers alone, with no web server."""
    from parlour.site.startup import open_club

    folder = open_club(data)

    from parlour.site.server import working

    _ = catalogue(terminal_language()).gettext
    with working():
        print(_("Working for the club in %(folder)s") % {"folder": folder}, flush=True)
        while True:
            time.sleep(3600)


def _welcome(address: str, folder: Path, on_network: bool) -> None:
    import segno

    _ = catalogue(terminal_language()).gettext
    print(_("Parlour is open at %(address)s") % {"address": address})
    if on_network:
        segno.make_qr(address).terminal(compact=True, border=2)
    else:
        print(_("To play from a phone on your network, add --host 0.0.0.0"))
    print(
        _("Games are kept in %(folder)s. Ctrl-C stops the club.") % {"folder": folder}, flush=True
    )
