"""How a game ends, and how it is shown afterwards."""

from django.utils.translation import gettext as _

from parlour.club.models import Person
from parlour.club.refusals import Conflict, Forbidden, Refusal
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play import live, log, notices
from parlour.diplomacy.web.play.actions import clock
from parlour.diplomacy.web.play.actions.lock import acting, must_be_playing, own_seat
from parlour.diplomacy.web.play.models import Ending, Game, Proposal, Seat, Status
from parlour.diplomacy.web.play.models.game import new_key
from parlour.diplomacy.web.play.outcome import results
from parlour.diplomacy.web.play.visibility import Viewer


def end_if_decided(game: Game) -> bool:
    position, voters = game.phase.position, game.voters
    if position.winner:
        _end(game, Ending.VICTORY, [position.winner])
    elif game.last_year and position.phase.last_year_counted >= game.last_year:
        _end(game, Ending.LAST_YEAR, position.leaders)
    elif winner := _conceded_to(game):
        _end(game, Ending.VICTORY, [winner])
    elif voters and all(seat.wants_draw for seat in voters):
        _end(game, Ending.DRAW, game.phase.survivors)
    elif game.practice and not voters:
        _end(game, Ending.ABANDONED, [])
    return game.status == Status.ENDED


def _conceded_to(game: Game) -> Power | None:
    for power in game.phase.survivors:
        others = {seat.concedes_to for seat in game.voters if seat.power != power}
        if others == {power}:
            return power
    return None


def _end(game: Game, ending: Ending, winners: list[Power]) -> None:
    game.status, game.ending, game.winners, game.paused_at = Status.ENDED, ending, winners, None
    game.save()
    Proposal.objects.filter(game=game).delete()
    clock.schedule_jobs(game)
    log.record(game, "ended")
    results.record(game)
    notices.game_ended(game)
    live.game_relisted(game)


def voting_seat(viewer: Viewer) -> Seat:
    seat = own_seat(viewer)
    must_be_playing(viewer.game)
    if seat not in viewer.game.voters:
        raise Forbidden("eliminated", _("Only the surviving powers vote."))
    return seat


def vote_for_draw(game_id: str, person: Person, *, wanted: bool) -> None:
    """A vote stands until it is withdrawn. Others learn how many there are, and not whose."""
    with acting(game_id, person) as viewer:
        game, seat = viewer.game, voting_seat(viewer)
        seat.wants_draw = wanted
        seat.save(update_fields=["wants_draw"])
        live.game_changed(game)
        end_if_decided(game)


def concede(game_id: str, person: Person, to: Power | None) -> None:
    """That power wins once every other surviving player has named it. None withdraws."""
    with acting(game_id, person) as viewer:
        game, seat = viewer.game, voting_seat(viewer)
        if to and (to == seat.power or to not in game.phase.survivors):
            raise Refusal("bad_concession", _("Concede to another power that is still playing."))
        seat.concedes_to = to or ""
        seat.save(update_fields=["concedes_to"])
        live.game_changed(game)
        end_if_decided(game)


def clear_votes(game: Game) -> None:
    """Votes on how to end were given among other players, or on another position."""
    game.seats.update(wants_draw=False, concedes_to="")
    game.reread_seats()


def must_be_over(game: Game) -> None:
    if game.status != Status.ENDED:
        raise Conflict("not_over", _("This is possible only once the game is over."))


def show_publicly(game_id: str, person: Person, *, shown: bool) -> Game:
    """Any player may make the link or withdraw it. A withdrawn link never works again."""
    with acting(game_id, person) as viewer:
        game = viewer.game
        must_be_over(game)
        game.public_key = (game.public_key or new_key()) if shown else ""
        game.save(update_fields=["public_key"])
        live.game_changed(game)
        return game
