"""Getting a message to its readers."""

from collections.abc import Iterable

from django.db.models import Max
from django.utils import timezone

from parlour.club.models import Person
from parlour.club.moderation.muting import listening_to
from parlour.diplomacy.web.play.models import Game, Seat, Talks
from parlour.diplomacy.web.play.visibility import Viewer
from parlour.diplomacy.web.talks import live, notices, signals
from parlour.diplomacy.web.talks.actions.unread import count_as_unread
from parlour.diplomacy.web.talks.conversation_names import PUBLIC, members_of, partner_in
from parlour.diplomacy.web.talks.models import Message, Thread
from parlour.diplomacy.web.talks.visibility import Reader, anonymous_in


def is_talking_bot(game: Game, seat: Seat | None) -> bool:
    return bool(seat and seat.bot) and game.bots_talk and game.talks == Talks.ALL


def deliver(game: Game, message: Message) -> None:
    """Store a new message and tell its readers. A bot's causes no mail and no push."""
    members, partner = (
        members_of(message.conversation),
        partner_in(message.conversation, message.power),
    )
    message.game, message.phase, message.sent = game, game.phase, timezone.now()
    message.awaits_bot = partner is not None and is_talking_bot(game, game.seat_of(partner))
    message.save()
    seats = [seat for seat in game.held_seats if seat.power in members]
    message.readers.add(*seats)
    people = {message.master_id, *(seat.person_id for seat in seats)}
    readers = set(game.people) if message.conversation == PUBLIC else set(filter(None, people))
    if message.author_id and message.power:
        readers = listening_to(message.author_id, readers, anonymous_in=anonymous_in(game))
    _store_threads(
        Thread(game=game, person_id=reader, conversation=message.conversation, last=message)
        for reader in sorted(readers)
    )
    others = [reader for reader in readers if reader != message.author_id]
    count_as_unread(game, message.conversation, others)
    if message.author_id:
        notices.message_sent(game, message, others)
    live.message_sent(game, message, readers)
    if message.awaits_bot:
        signals.bot_addressed.send(Game, game=game)


def catch_up(game: Game, person: Person) -> None:
    """List the conversations of one who takes a seat. They may have held it before."""
    heard = Reader(Viewer(game, person)).messages()
    _store_threads(
        Thread(game=game, person=person, conversation=conversation, last_id=last)
        for conversation, last in heard.values_list("conversation").annotate(Max("pk"))
    )


def _store_threads(threads: Iterable[Thread]) -> None:
    Thread.objects.bulk_create(
        threads,
        update_conflicts=True,
        unique_fields=["game", "person", "conversation"],
        update_fields=["last"],
    )
