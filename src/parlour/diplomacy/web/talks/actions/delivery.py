"""Getting a message to its readers, and counting what they have not read."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from parlour.club.database.prepared import Blank, prepared, prepared_update
from parlour.club.moderation.muting import listening_to
from parlour.diplomacy.web.play.models import Game, Seat, Talks
from parlour.diplomacy.web.talks import live, notices, signals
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
    Thread.objects.bulk_create(
        [
            Thread(game=game, person_id=reader, conversation=message.conversation, last=message)
            for reader in sorted(readers)
        ],
        update_conflicts=True,
        unique_fields=["game", "person", "conversation"],
        update_fields=["last"],
    )
    others = [reader for reader in readers if reader != message.author_id]
    count_as_unread(game, message.conversation, others)
    if message.author_id:
        notices.message_sent(game, message, others)
    live.message_sent(game, message, readers)
    if message.awaits_bot:
        signals.bot_addressed.send(Game, game=game)


def count_as_unread(game: Game, conversation: str, people: list[int]) -> None:
    for person in sorted(people):
        _raise_unread(game.pk, person, conversation)


def mark_read(reader: Reader, last_seen: Message) -> None:
    """Nobody else learns of it. Whatever came after `last_seen` stays unread."""
    game, person, conversation = reader.game, reader.viewer.person, last_seen.conversation
    if person is None or not (found := _unread_thread(game.pk, person.pk, conversation)):
        return
    [thread], unread = found, 0
    with transaction.atomic():
        if any(last > last_seen.pk for last in _hold_for_last_message(thread)):
            later = reader.messages().filter(conversation=conversation, pk__gt=last_seen.pk)
            unread = later.exclude(author=person).count()
        if _lower_unread(thread, unread):
            live.conversation_read(game, conversation, person.pk, unread)
        if not unread:
            notices.seen_conversation(game, person.pk, conversation)


def _thread(game: Blank, person: Blank, conversation: Blank) -> QuerySet[Thread]:
    return Thread.objects.filter(game=game, person=person, conversation=conversation)


@prepared
def _unread_thread(*whose: Blank) -> QuerySet[Thread, int]:
    return _thread(*whose).filter(unread__gt=0).values_list("pk", flat=True)


@prepared
def _hold_for_last_message(thread: Blank) -> QuerySet[Thread, int]:
    return Thread.objects.select_for_update().filter(pk=thread).values_list("last", flat=True)


@prepared_update
def _raise_unread(*whose: Blank) -> tuple[QuerySet[Thread], dict[str, Any]]:
    return _thread(*whose), {"unread": F("unread") + 1}


@prepared_update
def _lower_unread(thread: Blank, unread: Blank) -> tuple[QuerySet[Thread], dict[str, Any]]:
    return Thread.objects.filter(pk=thread, unread__gt=unread), {"unread": unread}
