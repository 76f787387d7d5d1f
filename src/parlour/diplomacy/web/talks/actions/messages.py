"""What people write: to powers, to everyone, to the game master, and in the lobby."""

import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlour.club.database.prepared import Blank, prepared
from parlour.club.limits import MINUTE, Limit
from parlour.club.models import Person
from parlour.club.moderation.muting import listening_to
from parlour.club.quota import spend_storage
from parlour.club.refusals import Conflict, Forbidden, Refusal
from parlour.club.typed_text import checked_text, is_blank
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.web.play import log
from parlour.diplomacy.web.play.actions.lock import acting, must_be_master, must_be_playing
from parlour.diplomacy.web.play.actions.talk_time import must_be_open
from parlour.diplomacy.web.play.live import game_changed
from parlour.diplomacy.web.play.models import Game, Status, Talks
from parlour.diplomacy.web.play.visibility import Viewer, view
from parlour.diplomacy.web.play.wording import power_title
from parlour.diplomacy.web.talks import live, notices
from parlour.diplomacy.web.talks.actions import deals
from parlour.diplomacy.web.talks.actions.delivery import deliver
from parlour.diplomacy.web.talks.conversation_names import LOBBY, MASTER, PUBLIC, conversation_of
from parlour.diplomacy.web.talks.models import Message
from parlour.diplomacy.web.talks.terms import plan_of, read_keep_out, read_plan
from parlour.diplomacy.web.talks.visibility import Reader, anonymous_in

LONGEST_MESSAGE = 10_000
# Counted afresh in each phase, so that a program may play as fast as the server answers.
MESSAGES = Limit("diplomacy messages", 120, MINUTE, gettext_lazy("You have sent many messages."))


@dataclass(frozen=True)
class Letter:
    """A message as it is sent. Sent again with the same `key`, it is not sent twice."""

    to: Collection[str]
    text: str
    plan: str | None = None
    version: int | None = None
    key: uuid.UUID | None = None
    as_master: bool = False
    offer: bool = False
    keep_out: Mapping[Power, Sequence[str]] = field(default_factory=dict)


def send_message(game_id: str, person: Person, letter: Letter) -> Message:
    text, keep_out = checked_text(letter.text, LONGEST_MESSAGE), read_keep_out(letter.keep_out)
    if keep_out and not letter.offer:
        raise Refusal("bad_deal", _("Only a deal can name provinces to keep out of."))
    orders: list[Order] = []
    version = letter.version
    if letter.plan:
        # A long plan takes a while to read, so that is done before the lock is taken.
        seen = view(game_id, person)
        if sent := _already_sent(seen, letter.key):
            return sent
        version = _version_to_plan_for(seen.game, version)
        orders = read_plan(checked_text(letter.plan, LONGEST_MESSAGE), seen.game.phase.position)
    with acting(game_id, person) as viewer:
        game = viewer.game
        if sent := _already_sent(viewer, letter.key):
            return sent
        message = _addressed(viewer, letter)
        message.author, message.text, message.plan = person, text, plan_of(orders)
        if letter.plan or letter.offer:
            _version_to_plan_for(game, version)
            if message.master_id:
                raise Refusal("bad_plan", _("A plan cannot be sent on the game master’s line."))
        deal = deals.checked_deal(game, message, orders, keep_out) if letter.offer else None
        if is_blank(text) and not (orders or deal):
            raise Refusal("empty", _("Write something first."))
        _spend(game, person, text)
        deliver(game, message)
        if deal:
            deals.attach(game, message, deal)
        return message


def _version_to_plan_for(game: Game, version: int | None) -> int:
    must_be_playing(game)
    if version not in (None, game.phase.version):
        sentence = _("This was drawn for an earlier phase. Open it to check it, or remove it.")
        raise Conflict("phase_ended", sentence)
    return game.phase.version


def _already_sent(viewer: Viewer, key: uuid.UUID | None) -> Message | None:
    sent = next(iter(_with_key(key.hex)), None) if key else None
    if sent and not (Reader(viewer).wrote(sent) and sent.game_id == viewer.game.pk):
        raise Conflict("id_taken", _("Another message has this id."))
    return sent


@prepared
def _with_key(key: Blank) -> QuerySet[Message]:
    return Message.objects.filter(key=key)


def _spend(game: Game, person: Person, text: str) -> None:
    MESSAGES.spend(f"{person.pk} {game.phase.pk}")
    spend_storage(person.pk, len(text.encode()))


def _addressed(viewer: Viewer, letter: Letter) -> Message:
    """An empty message, in the conversation that the letter is for."""
    game, as_master = viewer.game, letter.as_master and viewer.is_master
    power = None if as_master else viewer.power
    members = {*letter.to, MASTER if as_master else power or ""} - {""} if letter.to else set()
    message = Message(
        key=letter.key or uuid.uuid4(), power=power or "", conversation=conversation_of(members)
    )
    if MASTER in members:
        _check_masters_line(viewer, members, as_master=as_master)
        message.master_id = game.master_id
    else:
        must_be_open(game)
        _check_powers(game, power, members)
    return message


def _check_masters_line(viewer: Viewer, members: set[str], *, as_master: bool) -> None:
    """It stays open whatever the house rules close, since it is not for negotiating."""
    game = viewer.game
    if game.status == Status.FORMING:
        raise Conflict("talks_closed", _("Messages open when the game begins."))
    if viewer.is_master and (not as_master or viewer.power in members or members == {MASTER}):
        raise Refusal("no_recipient", _("You are the game master. Choose a player to write to."))
    if len(members) > 2:
        raise Refusal("no_recipient", _("The game master’s line is with one power at a time."))
    _must_be_played(game, members - {MASTER})


def _check_powers(game: Game, sender: Power | None, members: set[str]) -> None:
    if not members:
        return
    if game.talks == Talks.PUBLIC:
        raise Conflict("talks_closed", _("This game has public messages only."))
    if sender is None:
        raise Forbidden("no_seat", _("To write to a power as game master, set “as_master”."))
    if members == {sender}:
        raise Refusal("no_recipient", _("Choose a power other than your own."))
    _must_be_played(game, members)


def _must_be_played(game: Game, powers: set[str]) -> None:
    if absent := sorted(powers.difference(game.phase.position.variant.powers)):
        sentence = _("%(power)s: nobody plays this power in this game.")
        raise Refusal("no_recipient", sentence % {"power": power_title(absent[0])})


def say_in_lobby(game_id: str, person: Person, typed: str) -> None:
    text = checked_text(typed, LONGEST_MESSAGE)
    if is_blank(text):
        raise Refusal("empty", _("Write something first."))
    with acting(game_id, person) as viewer:
        game = viewer.game
        if game.status != Status.FORMING:
            raise Conflict("already_started", _("The game has already begun."))
        _spend(game, person, text)
        message = game.messages.create(
            phase=game.phase, author=person, conversation=LOBBY, text=text, sent=timezone.now()
        )
        readers = listening_to(person.pk, game.people, anonymous_in=anonymous_in(game))
        notices.said_in_lobby(game, readers - {person.pk})
        live.message_sent(game, message, readers)


def remove_message(game_id: str, master: Person, key: uuid.UUID) -> None:
    """Its place stays, and the log says that the game master did it."""
    with acting(game_id, master) as viewer:
        game, message = viewer.game, Reader(viewer).message(key)
        must_be_master(viewer)
        if message.conversation not in (PUBLIC, LOBBY):
            raise Forbidden("not_public", _("Only a public message can be removed."))
        if not message.removed:
            message.text, message.plan, message.removed = "", None, True
            message.save(update_fields=["text", "plan", "removed"])
            log.record(game, "message_removed")
            live.message_changed(game, message, game.people)
            game_changed(game)
