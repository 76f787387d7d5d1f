"""What club games hold on a person."""

import secrets

from django.db.models import QuerySet

from parlour.club.models import Person
from parlour.diplomacy.web.play import export, live, log
from parlour.diplomacy.web.play.actions import seats
from parlour.diplomacy.web.play.actions.lock import locked
from parlour.diplomacy.web.play.models import Game, Seat, Sheet, Status, Thread
from parlour.diplomacy.web.play.visibility import Viewer, games_of


def download(person: Person) -> dict[str, object]:
    viewers = [Viewer(game, person) for game in games_of(person).order_by("created")]
    return {"games": [_game(viewer) for viewer in viewers]}


def _game(viewer: Viewer) -> dict[str, object]:
    sheets = Sheet.objects.filter(seat=viewer.seat.pk if viewer.seat else 0).order_by("pk")
    return {
        "name": viewer.game.name,
        "power": viewer.power,
        "sheets": [
            {"phase": code, "text": text}
            for code, text in sheets.values_list("phase__code", "text")
        ],
        "messages": [export.message_data(each) for each in viewer.messages().order_by("pk")],
    }


def forget(person: Person) -> None:
    """Their seats open for replacements. What they wrote to others stays with those others."""
    _alone(Game.objects.filter(master=person), Person.objects.filter(pk=person.pk)).delete()
    for game in games_of(person).exclude(status=Status.ENDED):
        if Viewer(game, person).seat:
            seats.leave(game.pk, person)
        if game.master_id == person.pk:
            _hand_over(game.pk)
    Thread.objects.filter(person=person).delete()


def _hand_over(game_id: str) -> None:
    with locked(game_id) as game:
        if players := [seat.person for seat in game.table if seat.person]:
            # By lot, since a rule would tell an anonymous game which power they play.
            game.master = secrets.choice(players)
            game.save(update_fields=["master"])
            log.record(game, "new_master")
            live.game_changed(game)


def clear_away(guests: QuerySet[Person]) -> None:
    _alone(Game.objects.filter(master__in=guests, status=Status.FORMING), guests).delete()


def _alone(games: QuerySet[Game], people: QuerySet[Person]) -> QuerySet[Game]:
    others = Seat.objects.filter(person__isnull=False).exclude(person__in=people)
    return games.exclude(pk__in=others.values("game"))
