"""How many messages of each conversation a person has not read."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet

from parlour.club.database.prepared import Blank, prepared, prepared_update
from parlour.club.models import Person
from parlour.diplomacy.web.play.models import Game
from parlour.diplomacy.web.play.visibility import Viewer
from parlour.diplomacy.web.talks import live, notices
from parlour.diplomacy.web.talks.models import Message, Thread
from parlour.diplomacy.web.talks.visibility import Reader, anonymous_in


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
        _leave_unread(game, person, conversation, thread, unread)


def discount_muted(person: Person, muted: Person, scope: str, **_: object) -> None:
    """Messages that a mute hides can never be read, so they stop counting as unread."""
    threads = Thread.objects.filter(person=person, unread__gt=0, game__seats__person=muted)
    for thread in threads.select_related("game").select_for_update(of=["self"]):
        game, conversation = thread.game, thread.conversation
        if anonymous_in(game) == scope:
            heard = Reader(Viewer(game, person)).messages().filter(conversation=conversation)
            latest = heard.exclude(author=person).order_by("-pk")[: thread.unread]
            if hidden := sum(each.author_id == muted.pk and bool(each.power) for each in latest):
                _leave_unread(game, person, conversation, thread.pk, thread.unread - hidden)
                live.conversations_changed(game, [person.pk])


def _leave_unread(game: Game, person: Person, conversation: str, thread: int, unread: int) -> None:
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
