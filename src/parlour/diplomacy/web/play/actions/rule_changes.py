"""The game master changes the house rules, or the variant, until the game begins."""

from typing import Any

from django.utils.translation import gettext as _

from parlour.club.models import Person
from parlour.club.refusals import Conflict
from parlour.club.results.listing import listing_changed
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.rules.position import start_of
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play import live, log, notices
from parlour.diplomacy.web.play.actions import lobby
from parlour.diplomacy.web.play.actions.lock import acting, must_be_forming, must_be_master
from parlour.diplomacy.web.play.house_rules.options import (
    GameOptions,
    game_fields,
    must_be_playable,
)
from parlour.diplomacy.web.play.models import Game, Powers


def change_rules(game_id: str, master: Person, options: GameOptions) -> None:
    _change(game_id, master, game_fields(options), options)


def change_variant(game_id: str, master: Person, variant: Variant) -> None:
    _change(game_id, master, {"variant": variant}, None)


def _change(
    game_id: str, master: Person, fields: dict[str, Any], options: GameOptions | None
) -> None:
    with acting(game_id, master) as viewer:
        game = viewer.game
        must_be_master(viewer)
        must_be_forming(game)
        changes = {name: new for name, new in fields.items() if getattr(game, name) != new}
        if not changes:
            return
        if game.set_up and options:
            must_be_playable(game.phase.position, options)
        _must_keep_promises(game, changes)
        for name, value in changes.items():
            setattr(game, name, value)
        game.save()
        if "variant" in changes:
            _lay_out_variant(game)
        _seat_again(game)
        lobby.schedule_start(game)
        others = [person for person in game.people if person != master.pk]
        notices.news(game, log.record(game, "rules_changed"), others)
        live.game_changed(game)
        listing_changed()
        lobby.begin_if_due(game)


def _must_keep_promises(game: Game, changes: dict[str, Any]) -> None:
    """Nothing becomes public that a player took for private when they sat down."""
    shows_more = changes.get("watchable") or changes.get("rated")
    if (shows_more or changes.get("anonymous") is False) and game.people != [game.master_id]:
        message = _(
            "Players have already joined, so the game can no longer be made "
            "watchable or rated, nor stop being anonymous."
        )
        raise Conflict("players_seated", message)


def _lay_out_variant(game: Game) -> None:
    if game.set_up:
        raise Conflict("bad_start", _("This position belongs to another variant."))
    if sum(seat.person_id is not None for seat in game.held_seats) > len(game.playing):
        raise Conflict("players_seated", _("More players have joined than this variant has seats."))
    game.phases.update(board=position_to_data(start_of(Variant(game.variant))))
    game.current = game.phases.get()


def _seat_again(game: Game) -> None:
    """Bots make room first. Someone whose power no longer plays gets another."""
    bots = [seat.pk for seat in game.held_seats if seat.bot]
    game.seats.filter(pk__in=bots[: max(len(game.held_seats) - len(game.playing), 0)]).delete()
    kept = game.playing if game.powers == Powers.CHOSEN else ()
    game.seats.exclude(power__in=kept).update(power="")
    game.reread_seats()
    if game.empty_seats < 0:
        raise Conflict("players_seated", _("More players have joined than this variant has seats."))
    if game.powers == Powers.CHOSEN:
        lobby.deal_powers(game)
