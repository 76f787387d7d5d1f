"""The commands that run a club."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer

from parlour.languages import terminal_gettext as _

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
    on_network, public_address = is_on_network(listener), os.environ.get("PARLOUR_URL")
    address = os.environ["PARLOUR_URL"] = public_address or address_of(listener)
    if on_network and not public_address:
        # A machine on a home network goes by names and numbers that nobody can list.
        os.environ.setdefault("PARLOUR_HOSTS", "*")
    folder = open_club(data)

    from parlour.site.server import WebServer, working

    server = WebServer(on_ready=lambda: _welcome(address, folder, on_network, bool(public_address)))
    with working():
        server.run([listener])


@app.command()
def worker(data: DataOption = None) -> None:
    """Run the workers alone, with no web server."""
    from parlour.site.startup import open_club

    folder = open_club(data)

    from parlour.site.server import working

    with working():
        print(_("Working for the club in %(folder)s") % {"folder": folder}, flush=True)
        while True:
            time.sleep(3600)


def _welcome(address: str, folder: Path, on_network: bool, public: bool) -> None:
    import segno

    print(_("Parlour is open at %(address)s") % {"address": address})
    if on_network:
        segno.make_qr(address).terminal(compact=True, border=2)
    elif not public:
        print(_("To play from a phone on your network, add --host 0.0.0.0"))
    print(
        _("Games are kept in %(folder)s. Ctrl-C stops the club.") % {"folder": folder}, flush=True
    )
