"""A recorded game under `kill -9`: `python -m benchmarks.diplomacy.club_crashes GAMES.jsonl`.

Seven programs play the file's longest game on a real club. Without a file, a made-up game.
Set DATABASE_URL to an empty database to run it on PostgreSQL.
"""

import argparse
import json
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.support.diplomacy.replay import Replay, made_up_record
from tests.support.server import Club


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=Path)
    parser.add_argument("--kills", type=int, default=12)
    parser.add_argument("--timed", type=int, default=4, help="phases left to their deadline")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games:
        records = map(json.loads, options.games.read_text("utf-8").splitlines())
        record = max(records, key=lambda game: len(game["steps"]))
    else:
        record = made_up_record(options.seed, last_year=1910)
    with (
        tempfile.TemporaryDirectory() as folder,
        Club(Path(folder) / "data") as club,
        closing(Replay(club, record, options.seed)) as replay,
    ):
        replay.play(options.kills, options.timed)
        log = Counter(entry["kind"] for entry in replay.check())
    print(f"{log['judged']} phases, each judged once and as recorded")
    print(f"{replay.kills} kills, {replay.cut_off} requests cut off")
    print(f"{log['downtime']} deadlines moved for downtime, {log['grace']} grace periods")
    print(
        f"{len(replay.sheets)} sheets and {len(replay.messages)} messages acknowledged, none lost"
    )


if __name__ == "__main__":
    main()
