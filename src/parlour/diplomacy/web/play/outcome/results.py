"""A finished game, as the club's record of results keeps it."""

from parlour.club.results import actions as club
from parlour.club.results.actions import GameName, Player
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play.models import Ending, Game
from parlour.diplomacy.web.play.outcome.scores import scores


def record(game: Game) -> None:
    seats = list(game.seats.exclude(person=None))
    if game.practice or not (len(seats) > 1 or game.watchable):
        return
    players = [_last_holder(game, power, score) for power, score in scores(game).items()]
    players += [
        Player(seat.person_id, 0, missed_turns=seat.turns_ever_missed)
        for seat in seats
        if seat.left
    ]
    club.record(
        GameName.DIPLOMACY,
        game.pk,
        players,
        link=game.get_absolute_url(),
        rated=game.rated and game.ending != Ending.ABANDONED,
        watchable=game.watchable,
        title=game.name,
    )


def _last_holder(game: Game, power: Power, score: float) -> Player:
    seat = game.seat_of(power)
    return Player(
        seat.person_id if seat else None,
        score,
        won=power in game.winners,
        power=power,
        centres=len(game.phase.position.centres_of(power)),
        missed_turns=seat.turns_ever_missed if seat else 0,
    )


def withdraw(game: Game) -> None:
    club.withdraw(GameName.DIPLOMACY, game.pk)
