"""A game as plain data. An export holds only what is public, whoever asks for it."""

from collections.abc import Iterable
from typing import Any

from parlour.club.people import reading_language
from parlour.diplomacy.records.game import Game as Record
from parlour.diplomacy.records.game import game_to_data
from parlour.diplomacy.records.positions import position_to_data
from parlour.diplomacy.text.reasons import explain
from parlour.diplomacy.web.play import log
from parlour.diplomacy.web.play.actions.ending import must_be_over
from parlour.diplomacy.web.play.models import GamePhase
from parlour.diplomacy.web.play.outcome.scores import scores
from parlour.diplomacy.web.play.visibility import Viewer
from parlour.diplomacy.web.talks.export import public_talks


def record_of(viewer: Viewer, judged: Iterable[GamePhase]) -> Record:
    return Record.of([phase.verdict for phase in judged], viewer.game.phase.position)


def whole_game(asker: Viewer) -> dict[str, Any]:
    """A game file that the desk and `parlour diplomacy judge` open, with the club's additions."""
    must_be_over(asker.game)
    game, viewer = asker.game, Viewer(asker.game)
    former = viewer.former_players()
    return {
        **game_to_data(record_of(viewer, viewer.history())),
        "name": game.name,
        "result": {"ending": game.ending, "winners": game.winners},
        "scores": scores(game),
        "players": [
            {
                "power": it.power,
                "name": it.name,
                "bot": it.bot,
                "former": former.get(it.power or "", []),
            }
            for it in viewer.players()
        ],
        **public_talks(viewer),
        "log": log.lines(viewer.log()),
    }


def history(viewer: Viewer) -> list[dict[str, Any]]:
    language = reading_language()
    return [
        {
            "phase": phase.code,
            "version": phase.version,
            "judged": phase.judged,
            "before": position_to_data(phase.verdict.before),
            "results": [
                {
                    "power": result.order.power,
                    "order": str(result.order),
                    "ordered": result.ordered,
                    "status": result.status,
                    "reason": explain(result, language),
                }
                for result in phase.verdict.results
            ],
            "after": position_to_data(phase.verdict.after),
        }
        for phase in viewer.history()
    ]
