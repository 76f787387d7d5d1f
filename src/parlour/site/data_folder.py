"""The folder that holds a club: its database and its keys."""

import os
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "club.sqlite3"
SECRET_KEY = "secret-key"


def data_folder() -> Path:
    chosen = os.environ.get("PARLOUR_DATA")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("parlour", False)


def prepare(folder: Path) -> None:
    """Make the folder and its secret key. Raises OSError where it cannot be written."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The key is whole before it gets its name, so a crash cannot leave half of one.
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
    if read_secret_key(folder):
        Path(draft.name).unlink()
    else:
        Path(draft.name).replace(folder / SECRET_KEY)
    os.close(os.open(folder / DATABASE, os.O_RDWR | os.O_CREAT, 0o600))


def read_secret_key(folder: Path) -> str | None:
    try:
        return (folder / SECRET_KEY).read_text().strip() or None
    except FileNotFoundError:
        return None
