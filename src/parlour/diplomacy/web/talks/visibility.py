"""Who may read what was said. Every page, route, export and bot reads it through a `Reader`."""

from collections import Counter
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.moderation.muting import muted_by, muted_ids
from parlour.club.refusals import NotFound
from parlour.diplomacy.web.play.models import Game, GamePhase, Status
from parlour.diplomacy.web.play.visibility import Viewer
from parlour.diplomacy.web.talks.conversation_names import LOBBY, MASTER, PUBLIC, conversation_of
from parlour.diplomacy.web.talks.models import (
    DealStatus,
    Message,
    Note,
    Offer,
    Opening,
    Statement,
    Thread,
)

PAGE = 40
_PAST_EVERY_ID = 2**63 - 1
_Delivery = Message.readers.through
_ON_MASTERS_LINE = Q(conversation__contains=MASTER)


def anonymous_in(game: Game) -> str:
    """Where a mute made in this game holds. See `club.moderation.muting`."""
    return game.pk if game.anonymous else ""


class Reader:
    """The talks of a game, as its `Viewer` may read them.

    What was said to a power belongs to the seat, and what was said to the game master to the
    person, so whoever takes over from either inherits nothing.
    """

    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.game, self.seat = viewer, viewer.game, viewer.seat
        # No row has the id 0, so what they are not matches nothing.
        self._person_id = viewer.person.pk if viewer.person else 0
        self._seat_id = self.seat.pk if self.seat else 0
        self._master_id = self._person_id if viewer.is_master else 0

    @cached_property
    def _muted(self) -> set[int]:
        person = self.viewer.person
        return muted_by(person, anonymous_in=anonymous_in(self.game)) if person else set()

    def has_muted(self, message: Message) -> bool:
        return bool(message.power) and message.author_id in self._muted

    @property
    def _hearing(self) -> tuple[int, int, int, str]:
        return self._seat_id, self._master_id, self._person_id, anonymous_in(self.game)

    def messages(self) -> QuerySet[Message]:
        return self._messages(_heard(*self._hearing))

    def latest_messages(
        self, conversation: str, *, before: Message | None, after: Message | None
    ) -> list[Message]:
        """Newest first: a page of them, and one more if there are more."""
        between = after.pk if after else 0, before.pk if before else _PAST_EVERY_ID
        return _latest(self.game.pk, conversation, *between, *self._hearing)

    @property
    def _is_in_lobby(self) -> bool:
        return self.viewer.is_member and self.game.status == Status.FORMING

    def lobby_messages(self) -> QuerySet[Message]:
        if not self._is_in_lobby:
            return self.game.messages.none()
        said = self.game.messages.filter(conversation=LOBBY).exclude(author__in=self._muted)
        return said.select_related("author")

    def lobby_name(self, message: Message) -> str | None:
        return str(message.author) if self.viewer.sees_players else None

    def own_messages(self) -> QuerySet[Message]:
        """What they wrote stays theirs when their seat does not."""
        return self._messages(Q(author=self._person_id))

    def opened_messages(self) -> QuerySet[Message]:
        """After the end, the private ones that everyone who could read them agreed to show.

        A bot always agrees.
        """
        if self.game.status != Status.ENDED:
            return self.game.messages.none()
        consent = Opening.objects.filter(
            seat=OuterRef("seat"),
            conversation=OuterRef("message__conversation"),
            at__gte=OuterRef("message__sent"),
        )
        to_people = _Delivery.objects.filter(message=OuterRef("pk"), seat__person__isnull=False)
        private = ~Q(conversation__in=(PUBLIC, LOBBY)) & ~_ON_MASTERS_LINE
        return self._messages(private & Q(~Exists(to_people.exclude(Exists(consent)))))

    def _messages(self, which: Q) -> QuerySet[Message]:
        return _in_full(self.game.messages.filter(which))

    def message(self, key: UUID) -> Message:
        """One that they may not read is refused exactly as one that does not exist."""
        open_to_all = LOBBY if self._is_in_lobby else PUBLIC
        found = _message(self.game.pk, key.hex, self._seat_id, self._master_id, open_to_all)
        if not found:
            raise NotFound("no_such_message", _("There is no such message."))
        found[0].game = self.game
        return found[0]

    def wrote(self, message: Message) -> bool:
        return message.author_id == self._person_id

    def tested_deals(self, phase: GamePhase) -> list[Offer]:
        """Those of their seat that were kept or broken in this phase."""
        return _tested_offers(self._seat_id, phase.pk)

    def offers(self) -> QuerySet[Offer]:
        """Those made to their seat, or by it."""
        return _offers(self._seat_id)

    def deals_in_force(self) -> list[Offer]:
        return _accepted_offers(self._seat_id, self.game.phase.pk)

    def settled_deals(self) -> list[tuple[str, Any]]:
        """The conversation of each, and who kept it. Those of a former player are left out."""
        return _settled_deals(self._seat_id)

    def last_public_message(self) -> Message | None:
        if not _any_public_message(self.game.pk):
            return None
        return self.last_message(PUBLIC)

    def last_message(self, conversation: str) -> Message | None:
        return self.messages().filter(conversation=conversation).order_by("-pk").first()

    def threads(self) -> dict[str, Thread]:
        """By conversation, the liveliest first."""
        theirs = _threads(self.game.pk, self._person_id)
        return {each.conversation: each for each in theirs if self._is_listed(each)}

    def _is_listed(self, thread: Thread) -> bool:
        name = thread.conversation
        if name == PUBLIC or thread.last.master_id == self._master_id:
            return True
        return self.seat is not None and (
            MASTER not in name or name == conversation_of([self.seat.power, MASTER])
        )

    def statements(self) -> QuerySet[Statement]:
        return self.game.statements.order_by("pk")

    def statements_in(self, turn: str) -> list[Statement]:
        return _statements(self.game.pk, turn)

    def note(self) -> Note:
        kept = Note.objects.filter(game=self.game, person=self._person_id).first()
        return kept or Note(game=self.game, person_id=self._person_id)


def unread_messages(person: Person, viewers: list[Viewer]) -> Counter[str]:
    """By game, what `Reader.threads` would add up to, in one query."""
    readable = (
        Q(game__in=[each.game for each in viewers if each.seat])
        | Q(game__in=[each.game for each in viewers if each.is_master]) & _ON_MASTERS_LINE
        | Q(game__in=[each.game for each in viewers], conversation=PUBLIC)
    )
    totals = Thread.objects.filter(readable, person=person).values_list("game")
    return Counter(dict(totals.annotate(Sum("unread"))))


def _readable(seat: int | Blank, master: int | Blank) -> Q:
    delivered = Exists(_Delivery.objects.filter(seat=seat, message=OuterRef("pk")))
    return Q(conversation=PUBLIC) | Q(delivered) | Q(master=master)


def _heard(seat: int | Blank, master: int | Blank, person: int | Blank, scope: str | Blank) -> Q:
    """The game master cannot be muted: that would show which power is theirs."""
    return _readable(seat, master) & (~Q(author__in=muted_ids(person, scope)) | Q(power=""))


def _in_full(messages: QuerySet[Message]) -> QuerySet[Message]:
    return messages.select_related("phase", "offer").defer("phase__record", "phase__board")


@prepared
def _latest(
    game: Blank, conversation: Blank, after: Blank, before: Blank, *hearing: Blank
) -> QuerySet[Message]:
    said = Message.objects.filter(game=game, conversation=conversation, pk__gt=after, pk__lt=before)
    return _in_full(said.filter(_heard(*hearing))).order_by("-pk")[: PAGE + 1]


@prepared
def _message(
    game: Blank, key: Blank, seat: Blank, master: Blank, open_to_all: Blank
) -> QuerySet[Message]:
    readable = _readable(seat, master) | Q(conversation=open_to_all)
    return _in_full(Message.objects.filter(readable, game=game, key=key))


@prepared
def _threads(game: Blank, person: Blank) -> QuerySet[Thread]:
    theirs = Thread.objects.filter(game=game, person=person)
    return theirs.select_related("last__offer").order_by("-last")


def _offers(seat: int | Blank) -> QuerySet[Offer]:
    theirs = Offer.objects.filter(Q(author=seat) | Q(addressee=seat))
    return theirs.select_related("message", "author", "addressee").order_by("pk")


@prepared
def _accepted_offers(seat: Blank, phase: Blank) -> QuerySet[Offer]:
    return _offers(seat).filter(phase=phase, status=DealStatus.ACCEPTED)


@prepared
def _tested_offers(seat: Blank, phase: Blank) -> QuerySet[Offer]:
    return _offers(seat).filter(phase=phase, kept__isnull=False)


@prepared
def _settled_deals(seat: Blank) -> QuerySet[Offer, tuple[str, Any]]:
    settled = _offers(seat).filter(kept__isnull=False, author__left=None, addressee__left=None)
    return settled.values_list("message__conversation", "kept")


@prepared
def _statements(game: Blank, turn: Blank) -> QuerySet[Statement]:
    return Statement.objects.filter(game=game, turn=turn).order_by("pk")


@prepared
def _any_public_message(game: Blank) -> QuerySet[Message, int]:
    return Message.objects.filter(game=game, conversation=PUBLIC).values_list("pk", flat=True)[:1]
