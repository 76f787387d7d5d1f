"""Opens a club for a command: its folder, Django, and its database."""

import contextlib
import os
import secrets
from collections.abc import Iterator
from pathlib import Path

import django
from django.conf import settings
from django.db import Error, connection

from parlour.languages import terminal_gettext as _
from parlour.site import data_folder
from parlour.site.environment import check_environment
from parlour.terminal import Mistake


def open_club(folder: Path | None, *, must_exist: bool = False) -> Path:
    """Make or migrate the club in `folder`, or in the usual place, and say where it is."""
    folder = find_club(folder, must_exist=must_exist)

    from parlour.club.keys import club_key, set_club_key
    from parlour.site.storage.upgrading import upgrade

    with storage_mistakes():
        upgrade()
        settings.SECRET_KEY = club_key("secret", lambda: secrets.token_urlsafe(50))
        # A worker or a command writes links with the address that the club was last served at.
        if os.environ.get("PARLOUR_URL"):
            set_club_key("address", settings.PUBLIC_URL)
        settings.PUBLIC_URL = club_key("address", lambda: settings.PUBLIC_URL)
    return folder


def find_club(folder: Path | None, *, must_exist: bool) -> Path:
    """Set Django up for a club, and leave its database as it is."""
    check_environment()
    if folder is not None:
        os.environ["PARLOUR_DATA"] = str(folder)
    folder = data_folder.data_folder()
    no_club = Mistake(
        _("There is no club in %(folder)s. Name its folder with --data.") % {"folder": folder}
    )
    try:
        if (
            must_exist
            and not os.environ.get("DATABASE_URL")
            and not (folder / data_folder.DATABASE).exists()
        ):
            raise no_club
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

    from parlour.site.storage.schema import holds_a_club

    with storage_mistakes():
        if must_exist and not holds_a_club(connection):
            raise no_club
    return folder


@contextlib.contextmanager
def storage_mistakes(file: Path | None = None) -> Iterator[None]:
    """Say in one line that the database or the disk failed."""
    try:
        yield
    except Error as error:
        sentence = _("Cannot use the database %(name)s (%(cause)s).")
        cause = str(error).partition("\n")[0]
        raise Mistake(
            sentence % {"name": connection.settings_dict["NAME"], "cause": cause}
        ) from error
    except OSError as error:
        sentence = _("Cannot use %(file)s (%(cause)s).")
        raise Mistake(
            sentence % {"file": file or settings.DATA_FOLDER, "cause": error.strerror}
        ) from error
