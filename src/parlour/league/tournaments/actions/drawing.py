"""Draws a round. The search runs outside any transaction, and is kept if nothing has changed."""

from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from parlour.club.notices.actions import Kind
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play.actions.seats import seat_players
from parlour.diplomacy.web.play.house_rules.options import GameOptions
from parlour.diplomacy.web.play.wording import power_title
from parlour.league.models import Entrant, Format, Pairing, Tournament
from parlour.league.ratings.ladder import ratings_of
from parlour.league.ratings.model import Skill
from parlour.league.tournaments import notices
from parlour.league.tournaments.actions import matches
from parlour.league.tournaments.actions.lock import changing, find
from parlour.league.tournaments.actions.organising import DRAW, why_no_round
from parlour.league.tournaments.field import Field
from parlour.league.tournaments.rules import knock_out, seating, swiss

USUAL_SEASON = 3


def draw_round(tournament_id: str) -> None:
    if not (tournament := Tournament.objects.filter(pk=tournament_id, drawing=True).first()):
        return
    field = Field(tournament)
    may_draw = not why_no_round(field)
    rounds = max(_rounds(field), tournament.round + 1)
    boards = _seated(field) if may_draw and tournament.is_season else []
    pairs = _paired(field, rounds) if may_draw and not tournament.is_season else []
    with transaction.atomic():
        if find(tournament_id, lock=True).version != tournament.version:
            DRAW.schedule(tournament_id)
            return
        with changing(tournament_id) as now:
            _open_round(now, rounds, boards, pairs)


def _open_round(
    field: Field, rounds: int, boards: Sequence[seating.Seated], pairs: list[list[Entrant]] | None
) -> None:
    tournament = field.tournament
    tournament.drawing = False
    if pairs is None:
        tournament.exhausted, tournament.rounds = True, tournament.round
    elif boards or pairs:
        tournament.round, tournament.rounds = tournament.round + 1, rounds
        for number, sides in enumerate(pairs, 1):
            matches.seat(
                Pairing(tournament=tournament, round=tournament.round, number=number), sides
            )
        for number, board in enumerate(boards, 1):
            _start_board(field, number, board)
        seated = {player for board in boards for player in board.values()}
        left_out = [it for it in field.playing if boards and it.pk not in seated]
        notices.tell(tournament, left_out, lambda: _("You sit out this round."), Kind.NEWS)


def _rounds(field: Field) -> int:
    tournament, players = field.tournament, len(field.playing)
    if tournament.round:
        return tournament.rounds
    if tournament.format == Format.KNOCK_OUT:
        return knock_out.rounds_for(players)
    if tournament.is_season:
        return tournament.rounds or USUAL_SEASON
    return min(tournament.rounds or swiss.usual_rounds(players), swiss.most_rounds(players))


def _paired(field: Field, rounds: int) -> list[list[Entrant]] | None:
    tournament, number = field.tournament, field.tournament.round + 1
    if tournament.format == Format.SWISS:
        points = {entrant.pk: field.wins[entrant.pk] for entrant in field.playing}
        met = {frozenset((it.first_id, it.second_id)) for it in field.pairings}
        pairs = swiss.pair_round(points, met, rounds - number, Random())
    elif number == 1:
        pairs = knock_out.first_round(_seeded(field))
    else:
        boards = len(field.of_round(tournament.round)) // 2
        return [matches.advancing(field, number, board + 1) for board in range(boards)]
    return None if pairs is None else [[field.entrants[it] for it in pair if it] for pair in pairs]


def _seeded(field: Field) -> list[int]:
    """By rating, and by lot among those who have none."""
    drawn = Random().sample(field.playing, len(field.playing))
    ratings = ratings_of(field.tournament.game, [it.person_id for it in drawn if it.person_id])
    drawn.sort(key=lambda entrant: -ratings.get(entrant.person_id or 0, Skill().rating))
    return [entrant.pk for entrant in drawn]


def _seated(field: Field) -> list[seating.Seated]:
    earlier = [{Power(power): who for power, who in it.powers.items()} for it in field.boards]
    return seating.seat_round([entrant.pk for entrant in field.playing], earlier, Random())


def _start_board(field: Field, number: int, seated: seating.Seated) -> None:
    tournament = field.tournament
    options = GameOptions(
        name=f"{tournament.name} {tournament.round}.{number}",
        variant=seating.VARIANTS[len(seated)],
        rated=tournament.rated,
        watchable=tournament.watchable,
        **tournament.game_options,
    )
    entrants = {power: field.entrants[who] for power, who in seated.items()}
    people = {power: entrant.person for power, entrant in entrants.items() if entrant.person}
    master = next(it for it in [tournament.organiser, *people.values()] if it.is_active)
    game = seat_players(master, options, people)
    tournament.boards.create(round=tournament.round, number=number, game=game.pk, powers=seated)
    for power, entrant in entrants.items():
        _tell_seat(tournament, entrant, power, number)


def _tell_seat(tournament: Tournament, entrant: Entrant, power: Power, board: int) -> None:
    def text() -> str:
        return _("You are %(power)s, on board %(board)s.") % {
            "power": power_title(power),
            "board": board,
        }

    notices.tell(tournament, [entrant], text, Kind.NEWS)
