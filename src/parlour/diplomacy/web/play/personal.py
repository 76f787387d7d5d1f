"""What club games hold on a person."""

from django.db.models import QuerySet

from parlour.club.models import Person
from parlour.diplomacy.web.play.actions import handing_over, leaving
from parlour.diplomacy.web.play.actions.lock import locked
from parlour.diplomacy.web.play.form_of_results import reads_short_form
from parlour.diplomacy.web.play.models import (
    Game,
    LaterOrders,
    ReadingChoice,
    SavedSheet,
    Seat,
    Status,
)
from parlour.diplomacy.web.play.visibility import Viewer, games_ever_of, games_of
from parlour.diplomacy.web.talks.export import personal_talks


def download(person: Person) -> dict[str, object]:
    games = games_ever_of(person).order_by("created")
    return {
        "games": [_game(game, person) for game in games],
        "short_form": reads_short_form(person),
    }


def _game(game: Game, person: Person) -> dict[str, object]:
    """Of a game that they have left, only what they wrote themselves."""
    viewer, seat = Viewer(game, person), game.seats.filter(person=person).first()
    sheets = SavedSheet.objects.filter(seat__person=person, phase__game=game).order_by("pk")
    return {
        "name": game.name,
        "power": seat.power if seat and seat.power else None,
        "sheets": [
            {"phase": code, "text": text}
            for code, text in sheets.values_list("phase__code", "text")
        ],
        "later": list(LaterOrders.objects.filter(seat=seat).order_by("pk").values("turn", "text")),
        **personal_talks(viewer),
    }


def forget(person: Person) -> None:
    """Their seats open for replacements. What they wrote to others stays with those others."""
    _alone(Game.objects.filter(master=person), Person.objects.filter(pk=person.pk)).delete()
    # In one order for everyone, since each game stays locked until the account is gone.
    unfinished = games_of(person).exclude(status=Status.ENDED).order_by("pk")
    for game_id in unfinished.values_list("pk", flat=True):
        with locked(game_id) as game:
            _withdraw(game, person)
    LaterOrders.objects.filter(seat__person=person).delete()
    ReadingChoice.objects.filter(person=person).delete()


def _withdraw(game: Game, person: Person) -> None:
    if game.master_id == person.pk and (others := handing_over.successors(game)):
        handing_over.give_game(game, handing_over.drawn_from(others), "new_master")
    if Viewer(game, person).seat and game.status != Status.ENDED:
        leaving.leave(game.pk, person)


def clear_away(guests: QuerySet[Person]) -> None:
    _alone(Game.objects.filter(master__in=guests, status=Status.FORMING), guests).delete()


def _alone(games: QuerySet[Game], people: QuerySet[Person]) -> QuerySet[Game]:
    others = Seat.objects.filter(person__isnull=False).exclude(person__in=people)
    return games.exclude(pk__in=others.values("game"))
