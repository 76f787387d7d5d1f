"""Word to a friend who may be away from the table, and the calendar's deadlines."""

from collections.abc import Callable, Iterator
from datetime import datetime

from django.utils.translation import gettext as _

from parlour.backgammon.rules import DAY
from parlour.backgammon.web.models import GameLog, Seat, Table, with_people
from parlour.backgammon.web.visibility import Seated, opponent_name
from parlour.backgammon.web.wording import notice_line, offer_line
from parlour.club.models import Person
from parlour.club.moderation.muting import listening_to
from parlour.club.notices.actions import Kind, Words, mark_read, move_deadline, notify, withdraw
from parlour.club.notices.calendar_entries import Deadline, deadline_source


def tell(seat: Seat, log: GameLog) -> None:
    table = log.table
    kind = Kind.END if table.is_over else Kind.TURN
    _notify(seat, table, kind, "turn", lambda: notice_line(Seated(seat, log)), _deadline(table))


def no_longer_awaited(seat: Seat) -> None:
    withdraw(_about(seat.table_id, "turn"), [seat.person_id])


def deadline_moved(table: Table) -> None:
    move_deadline(_about(table.pk, "turn"), _deadline(table))


def tell_of_offer(seat: Seat, log: GameLog) -> None:
    _notify(seat, log.table, Kind.TURN, "offer", lambda: offer_line(Seated(seat, log)))


def offer_ended(table: Table) -> None:
    withdraw(_about(table.pk, "offer"))


def tell_of_remark(seat: Seat, table: Table) -> None:
    _notify(seat, table, Kind.MESSAGE, "chat", lambda: _("There is a new message at the table."))


def tell_of_rematch(seat: Seat, asker: Seat, rematch: Table) -> None:
    def line() -> str:
        return _("%(name)s offers a rematch.") % {"name": opponent_name(seat.table, seat.side)}

    if listening_to(asker.person_id, [seat.person_id]):
        _notify(seat, seat.table, Kind.TURN, "rematch", line, link=rematch.invitation_path)


def rematch_ended(old: Table) -> None:
    withdraw(_about(old.pk, "rematch"))


def seen(seat: Seat) -> None:
    mark_read(seat.person_id, f"backgammon/{seat.table_id}")


def forget(table: Table) -> None:
    """They name the players."""
    withdraw(f"backgammon/{table.pk}")


@deadline_source
def slow_games(person: Person) -> Iterator[Deadline]:
    seats = person.backgammon_seats.filter(to_act=True, table__delay__gte=DAY)
    for seat in seats.select_related("table").prefetch_related(with_people("table__seats")):
        table = seat.table
        if table.deadline:
            about, title = _about(table.pk, "turn"), _title(table, seat)
            yield Deadline(about, table.deadline, title, table.get_absolute_url())


def _notify(
    seat: Seat,
    table: Table,
    kind: Kind,
    topic: str,
    line: Callable[[], str],
    deadline: datetime | None = None,
    link: str = "",
) -> None:
    notify(
        [seat.person_id],
        kind,
        about=_about(table.pk, topic),
        link=link or table.get_absolute_url(),
        write=lambda: Words(_title(table, seat), line()),
        deadline=deadline,
    )


def _title(table: Table, seat: Seat) -> str:
    return _("Backgammon with %(name)s") % {"name": opponent_name(table, seat.side)}


def _deadline(table: Table) -> datetime | None:
    """A live clock's would have passed before anyone read it."""
    return table.deadline if table.clock and table.clock.is_slow else None


def _about(table_id: str, topic: str) -> str:
    return f"backgammon/{table_id}/{topic}"
