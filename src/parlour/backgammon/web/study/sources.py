"""The match that a review is of."""

from django.utils import timezone

from parlour.backgammon.records.files import GameRecord, MatchRecord, read_match
from parlour.backgammon.rules import Side
from parlour.backgammon.web.models import Table
from parlour.backgammon.web.study.models import Review

_COMPUTER = "GNU Backgammon"


def record_of(review: Review) -> MatchRecord:
    return table_record(review.table) if review.table else read_match(review.text)


def table_record(table: Table) -> MatchRecord:
    """Only games that have ended: the engine says nothing of one that is being played."""
    logs = table.games.exclude(ended=None)
    seated = {seat.side: str(seat.person) for seat in table.seats.select_related("person")}
    first, second = (seated.get(side, _COMPUTER) for side in Side)
    games = tuple(GameRecord.played(log.start, log.actions) for log in logs)
    return MatchRecord((first, second), games, timezone.localdate(table.created))


def aided_games(review: Review) -> set[int]:
    """Those that count in no statistics: the engine helped, or they were set up."""
    if not review.table:
        return set()
    logs = (
        review.table.games.all()
        if review.table.practice
        else review.table.games.filter(helped=True)
    )
    return set(logs.values_list("number", flat=True))
