"""Playing alone, giving seats to bots, and asking the bot what it would do."""

import logging
import secrets
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlour.club.limits import HOUR, Limit
from parlour.club.models import Person
from parlour.club.people import hold
from parlour.club.refusals import Conflict, Forbidden, Refusal
from parlour.diplomacy.bot import Level
from parlour.diplomacy.bot.player import USUAL_SECONDS
from parlour.diplomacy.bot.process import BotFailed, BotProcesses
from parlour.diplomacy.records.game import Game as Record
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.position import Position, start_of
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.bots.thinking import knowledge
from parlour.diplomacy.web.play.actions import lobby, master, seats
from parlour.diplomacy.web.play.actions.lock import (
    acting,
    must_be_current,
    must_be_master,
    must_be_playing,
    own_seat,
)
from parlour.diplomacy.web.play.house_rules.options import GameOptions, StartPosition, given_start
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.models import Act, Game, Status, Talks
from parlour.diplomacy.web.play.visibility import Viewer, find_game
from parlour.diplomacy.web.play.wording import power_title
from parlour.diplomacy.web.talks.visibility import Reader

logger = logging.getLogger(__name__)

SUGGESTIONS = Limit(
    "diplomacy suggestions", 600, HOUR, gettext_lazy("You have asked for many suggestions.")
)
ADVISER = BotProcesses(1)
"""Apart from the bots that hold seats, so that a suggestion never waits for a whole table."""
_SECOND_TAP = timedelta(seconds=3)


@dataclass(frozen=True)
class Practice:
    """With no `power`, one is drawn. `start` is a position as the API gives it."""

    level: Level
    power: Power | None = None
    variant: Variant = Variant.STANDARD
    talks: Talks = Talks.NONE
    start: StartPosition | None = None


@transaction.atomic
def play_alone(person: Person, wanted: Practice, record: Record | None = None) -> Game:
    """A practice game against bots. With a `record`, it goes on from where that one stands."""
    hold(person)
    options = GameOptions.model_validate(
        {
            "name": _name(wanted.level, record.position.variant if record else wanted.variant),
            "pace": Preset.UNTIMED,
            "talks": wanted.talks,
            "bots_talk": wanted.talks is Talks.ALL,
            "variant": wanted.variant,
            "start": wanted.start,
        }
    )
    start = record.position if record else given_start(options)
    if just_made := _just_made(person, wanted, start or start_of(wanted.variant)):
        return just_made
    history = record.history if record else ()
    game = seats.create_game(person, options, start=start, history=history, practice=True)
    power = wanted.power or secrets.choice(game.phase.survivors)
    if power not in game.phase.survivors:
        message = _("%(power)s is not in this game.") % {"power": power_title(power)}
        raise Refusal("bad_choice", message)
    seats.take_seat(game.pk, person, game.invitation, power)
    fill_seats(game.pk, person, wanted.level)
    return seats.set_invitation(game.pk, person, wanted=False)


def _name(level: Level, variant: Variant) -> str:
    if variant.is_duel:
        return _("Duel with an easy bot") if level is Level.GENTLE else _("Duel with a strong bot")
    return _("Against easy bots") if level is Level.GENTLE else _("Against strong bots")


def _just_made(person: Person, wanted: Practice, start: Position) -> Game | None:
    recent = Game.objects.filter(master=person, created__gt=timezone.now() - _SECOND_TAP)
    alike = recent.filter(practice=True, status=Status.PLAYING, talks=wanted.talks)
    if wanted.power:
        alike = alike.filter(seats__person=person, seats__power=wanted.power)
    alike = alike.filter(seats__bot=wanted.level).select_related("current").order_by("created")
    return next((game for game in alike if game.phase.position == start), None)


def fill_seats(game_id: str, person: Person, level: Level) -> None:
    """Give every empty seat to a bot. A game that was gathering then begins."""
    with acting(game_id, person) as viewer:
        must_be_master(viewer)
        game = viewer.game
        if game.status == Status.FORMING:
            empty = game.empty_seats
        else:
            must_be_playing(game)
            empty = sum(game.seat_of(power) is None for power in game.phase.survivors)
        if not empty:
            raise Conflict("game_full", _("No seat is empty."))
        _must_have_a_person(game)
        for _seat in range(empty):
            seats.seat_bot(game_id, person, level)
        if find_game(game_id).status == Status.FORMING:
            lobby.start_game(game_id, person)


def give_seat(game_id: str, person: Person, level: Level, power: Power) -> None:
    """A seat that is held changes hands as any replacement does, with consent where it is due."""
    with acting(game_id, person) as viewer:
        must_be_master(viewer)
        game, holder = viewer.game, viewer.game.seat_of(power)
        _must_have_a_person(game, but=power)
        if holder and game.status == Status.PLAYING:
            wish = master.Command(Act.REPLACE, game.phase.version, power, bot=level)
            master.command(game_id, person, wish)
        else:
            seats.seat_bot(game_id, person, level, power)


def _must_have_a_person(game: Game, but: Power | None = None) -> None:
    if not any(seat.person_id and seat.power != but for seat in game.held_seats):
        raise Conflict("only_bots", _("At least one seat must be held by a person."))


def suggest_orders(viewer: Viewer, person: Person, version: int | None) -> list[Order]:
    """What the bot would order in the player's place. Nothing is saved."""
    game, seat = viewer.game, own_seat(viewer)
    if not game.practice:
        raise Forbidden("not_practice", _("Orders are suggested only in a practice game."))
    must_be_playing(game)
    must_be_current(game, None, version)
    SUGGESTIONS.spend(person.pk)
    known = knowledge(Reader(viewer))
    try:
        return ADVISER.suggest(
            game.phase.position, Power(seat.power), Level.FULL, USUAL_SECONDS, **known
        )
    except BotFailed:
        logger.exception("The bot failed to suggest orders in game %s", game.pk)
        message = _("The bot did not answer. Try again in a moment.")
        raise Refusal("bot_failed", message, HTTPStatus.SERVICE_UNAVAILABLE) from None
