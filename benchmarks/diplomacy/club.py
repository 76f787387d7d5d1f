"""Club games on a real server: `python -m benchmarks.diplomacy.club [messages|deadline|page]`.

Set DATABASE_URL to an empty database to run it on PostgreSQL.
"""

import argparse
import tempfile
from pathlib import Path

from parlour.site.commands.open_club import open_club
from tests.support.receivers import Mailbox
from tests.support.server import Club

PARTS = ["messages", "page", "deadline"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    chosen = parser.parse_args().part
    with tempfile.TemporaryDirectory() as folder, Mailbox() as mailbox:
        open_club(Path(folder) / "data")
        # It uses the models, which need an open club.
        from benchmarks.diplomacy import club_timings

        club = Club(Path(folder) / "data", env={"PARLOUR_SMTP": mailbox.url})
        for part in [chosen] if chosen else PARTS:
            getattr(club_timings, part)(club)
        print(club.log.read_text(), end="")


if __name__ == "__main__":
    main()
