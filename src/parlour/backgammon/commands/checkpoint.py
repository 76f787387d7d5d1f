"""The finished part of a review, kept in the user's cache until the review is whole."""

import hashlib
import json
from contextlib import suppress
from importlib.metadata import version

from platformdirs import user_cache_path

from parlour.backgammon.coach import Assessment, assessment_from_json, assessment_to_json
from parlour.backgammon.records.files import MatchRecord, write_sgf


class Checkpoint:
    """It only saves time, so a cache that cannot be read or written is no error."""

    def __init__(self, record: MatchRecord, plies: int) -> None:
        key = hashlib.sha256(f"{version('parlour')} {plies} {write_sgf(record)}".encode())
        self._path = user_cache_path("parlour") / "reviews" / f"{key.hexdigest()[:32]}.jsonl"

    def load(self) -> dict[int, Assessment]:
        done = {}
        with suppress(OSError):
            for line in self._path.read_bytes().splitlines():
                # A line may have been cut short when the last run was killed.
                with suppress(ValueError, LookupError, TypeError):
                    number, stored = json.loads(line)
                    done[number] = assessment_from_json(stored)
        return done

    def add(self, number: int, assessment: Assessment) -> None:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a") as file:
                file.write("\n" + json.dumps([number, assessment_to_json(assessment)]))

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()
