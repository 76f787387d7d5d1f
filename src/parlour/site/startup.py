"""Opens a club: its folder, Django, and its database."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import django
from django.core.management import call_command
from django.db import DatabaseError

from parlour.languages import catalogue, terminal_language
from parlour.site import data_folder
from parlour.terminal import Mistake


def open_club(folder: Path | None) -> Path:
    """Make or migrate the club in `folder`, or in the usual place, and say where it is."""
    _ = catalogue(terminal_language()).gettext
    _check_public_address()
    if folder is not None:
        os.environ["PARLOUR_DATA"] = str(folder)
    folder = data_folder.data_folder()
    try:
        data_folder.prepare(folder)
    except OSError as error:
        sentence = _(
            "Cannot write in the folder %(folder)s (%(cause)s). Choose another with --data."
        )
        raise Mistake(sentence % {"folder": folder, "cause": error.strerror}) from error
    os.environ["DJANGO_SETTINGS_MODULE"] = os.environ.get(
        "PARLOUR_SETTINGS", "parlour.site.settings"
    )
    django.setup()
    try:
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except DatabaseError as error:
        sentence = _("Cannot open the database in %(folder)s (%(cause)s).")
        raise Mistake(sentence % {"folder": folder, "cause": error}) from error
    return folder


def _check_public_address() -> None:
    address = os.environ.get("PARLOUR_URL", "http://localhost")
    try:
        parts = urlsplit(address)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.path in {"", "/"}
    except ValueError:
        usable = False
    if not usable:
        _ = catalogue(terminal_language()).gettext
        sentence = _("PARLOUR_URL must look like https://club.example, not “%(address)s”.")
        raise Mistake(sentence % {"address": address})
