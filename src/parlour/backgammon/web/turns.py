"""Writing actions into a table's log, and the computer's answers to them."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from parlour.backgammon.engine import Engine, EngineError, EngineUnavailable, Level
from parlour.backgammon.records import action_to_json
from parlour.backgammon.rules import (
    Action,
    Doubled,
    Game,
    Opened,
    Passed,
    Phase,
    Played,
    Rolled,
    Side,
    Took,
)
from parlour.backgammon.web import notices
from parlour.backgammon.web.models import COMPUTER, GameLog, Table, latest_game
from parlour.backgammon.web.refusals import stale
from parlour.backgammon.web.sight import TABLE
from parlour.club.due import Queue, job
from parlour.club.refusals import Conflict

logger = logging.getLogger(__name__)

ENGINE = Engine()
"""Serves the live tables alone. Reviews have engines of their own."""
ENGINE_RETRY = timedelta(seconds=5)

game_ended = Signal()
"""Sent with `log`, inside the transaction that ends a game."""


@transaction.atomic
def record(log: GameLog, actions: Sequence[Action], actor: Side, *, forfeit: bool = False) -> None:
    """Add to a log that was read at its table's version, or refuse if that is stale."""
    table, game = log.table, log.game.replay(actions)
    log.entries = [*log.entries, *map(action_to_json, actions)]
    log.actions, log.game = (*log.actions, *actions), game
    if game.result:
        log.ended = timezone.now()
        decided = forfeit or not table.length
        table.winner = game.result.winner if decided else log.standing.winner
    changes = {
        "version": table.version + 1,
        "rolls": table.rolls + sum(isinstance(action, Opened | Rolled) for action in actions),
        "winner": table.winner,
        "engine_trouble": "",
        "changed": timezone.now(),
    }
    if not Table.objects.filter(pk=table.pk, version=table.version).update(**changes):
        raise stale()
    for field, value in changes.items():
        setattr(table, field, value)
    log.save(update_fields=["entries", "ended"] if log.pk else None)
    if game.result:
        game_ended.send(GameLog, log=log)
    hand_over(log, actor)


def hand_over(log: GameLog, actor: Side) -> None:
    """After a change, tell whoever is to act next."""
    table, to_act = log.table, log.game.to_act
    for seat in table.seats.all():
        seat.to_act = not table.is_over and to_act in (None, seat.side)
        seat.save(update_fields=["to_act"])
        if seat.side != actor and not table.level and (seat.to_act or table.is_over):
            notices.tell(seat, log)
        if table.level and to_act is COMPUTER:
            reply.schedule(table.pk, owner=seat.person_id)
    TABLE.publish(table.pk, {"version": table.version})


@job("backgammon.reply", Queue("backgammon table", threads=2), longest_retry=ENGINE_RETRY)
def reply(table_id: str) -> None:
    """The computer's whole turn. Its dice are fixed by the seeds, so a second run is the same."""
    log = latest_game(table_id)
    if log is None or log.game.to_act is not COMPUTER:
        return
    game, actions = log.game, []
    try:
        while game.to_act is COMPUTER:
            actions.append(_decide(game, log.table))
            game = game.after(actions[-1])
    except EngineError as error:
        _report(log.table, error)
        return
    # The player may have resigned while the engine thought.
    with suppress(Conflict):
        record(log, actions, COMPUTER)


def _decide(game: Game, table: Table) -> Action:
    level = Level(table.level)
    if game.roll:
        return Played(COMPUTER, ENGINE.choose_play(game.situation, game.roll, level))
    if game.phase is Phase.TAKE:
        return Took(COMPUTER) if ENGINE.judge_cube(game.situation, level).take else Passed(COMPUTER)
    if game.may_double(COMPUTER) and ENGINE.judge_cube(game.situation, level).double:
        return Doubled(COMPUTER)
    return Rolled(COMPUTER, table.dice.roll(table.rolls + 1))


@transaction.atomic
def _report(table: Table, error: EngineError) -> None:
    """Nothing plays in the engine's place: the table says so, and the turn is tried again."""
    trouble = "unavailable" if isinstance(error, EngineUnavailable) else "failed"
    if trouble != table.engine_trouble:
        logger.warning("The engine gave no answer at table %s: %r", table.pk, error)
        Table.objects.filter(pk=table.pk, version=table.version).update(engine_trouble=trouble)
        TABLE.publish(table.pk, {"version": table.version, "notice": "engine"})
    reply.schedule(table.pk, timezone.now() + ENGINE_RETRY)
