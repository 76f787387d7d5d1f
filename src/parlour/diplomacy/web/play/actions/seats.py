"""Making a game, and taking and leaving its seats."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlour.club.limits import HOUR, Limit
from parlour.club.models import Person
from parlour.club.people import hold
from parlour.club.quota import spend_storage
from parlour.club.refusals import Conflict, Forbidden
from parlour.club.results.listing import listing_changed
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.position import Position, start_of
from parlour.diplomacy.rules.verdict import Verdict
from parlour.diplomacy.web.play import live, log, notices, signals
from parlour.diplomacy.web.play.actions import ending, lobby, phases
from parlour.diplomacy.web.play.actions.lock import (
    acting,
    locked_for,
    must_be_master,
    must_be_playing,
)
from parlour.diplomacy.web.play.house_rules.options import (
    GameOptions,
    game_fields,
    given_start,
    must_be_playable,
)
from parlour.diplomacy.web.play.invitations import invited_as
from parlour.diplomacy.web.play.models import Game, Proposal, Seat, Status
from parlour.diplomacy.web.play.models.game import new_key
from parlour.diplomacy.web.play.wording import power_title

NEW_GAMES = Limit("diplomacy games", 3000, HOUR, gettext_lazy("You have created many games."))
_BYTES_OF_A_PHASE = 10_000


def create_game(
    master: Person,
    options: GameOptions,
    *,
    start: Position | None = None,
    history: Sequence[Verdict] = (),
    practice: bool = False,
) -> Game:
    """`start` takes the place of the options' own. `history` is the phases that led to it."""
    start, fields = start or given_start(options), game_fields(options)
    position = start or start_of(options.variant)
    if start:
        must_be_playable(start, options)
    fields |= {"variant": position.variant, "practice": practice, "set_up": start is not None}
    with transaction.atomic():
        hold(master)
        NEW_GAMES.spend(master.pk)
        if history:
            spend_storage(master.pk, len(history) * _BYTES_OF_A_PHASE)
        game = Game.objects.create(master=master, invitation=new_key(), **fields)
        phases.lay_out_history(game, history)
        phases.lay_out(game, position)
        lobby.schedule_start(game)
        live.game_relisted(game)
        return game


@transaction.atomic
def seat_players(master: Person, options: GameOptions, holders: Mapping[Power, Person]) -> Game:
    """A game that begins at once, with people who have agreed to play."""
    for person in sorted({master, *holders.values()}, key=lambda each: each.pk):
        hold(person)
    game = create_game(master, options)
    for power, person in holders.items():
        game.seats.create(power=power, person=person)
    game.reread_seats()
    lobby.begin(game)
    return game


def take_seat(game_id: str, person: Person, invitation: str, power: Power | None = None) -> Seat:
    """Once the game has begun, only an open seat can be taken."""
    with locked_for(game_id, person) as game:
        reserved = invited_as(game, invitation)
        if reserved and power not in (None, reserved):
            message = _("This invitation is for %(power)s.") % {"power": power_title(reserved)}
            raise Forbidden("bad_invitation", message)
        if any(seat.person_id == person.pk for seat in game.held_seats):
            raise Conflict("already_seated", _("You already have a seat in this game."))
        if game.status == Status.FORMING:
            return lobby.gather(game, reserved or power, person=person)
        must_be_playing(game)
        return _step_in(game, person, reserved or power)


def seat_bot(game_id: str, master: Person, level: str, power: Power | None = None) -> Seat:
    """Give an empty seat to a bot. For a seat that is held, the act is to replace its player."""
    with acting(game_id, master) as viewer:
        game = viewer.game
        must_be_master(viewer)
        if game.status == Status.FORMING:
            return lobby.gather(game, power, bot=level)
        must_be_playing(game)
        vacant = [each for each in game.phase.survivors if game.seat_of(each) is None]
        return hand_to_bot(game, lobby.one_of(game, vacant, power), level)


def hand_to_bot(game: Game, power: Power, level: str) -> Seat:
    seat = game.seats.create(power=power, bot=level)
    game.reread_seats()
    log.record(game, "bot", powers=[power])
    signals.seat_changed.send(Game, game=game, power=power)
    live.game_relisted(game)
    phases.call_bots(game)
    return seat


def _step_in(game: Game, person: Person, power: Power | None) -> Seat:
    earlier = game.seats.filter(person=person).first()
    if earlier and power not in (None, earlier.power):
        message = _("You have played another power in this game, and can only return to that one.")
        raise Conflict("already_seated", message)
    holders = {each: game.seat_of(each) for each in game.phase.survivors}
    vacant = [each for each, seat in holders.items() if seat is None]
    available = [each for each, seat in holders.items() if seat is None or seat.is_open]
    wanted = Power(earlier.power) if earlier else power
    if wanted in lobby.seats_to_follow_from(game):
        available.append(Power(wanted))
    power = lobby.one_of(game, available if wanted else vacant or available, wanted)
    told = game.people
    if holder := holders.get(power):
        vacate(game, holder)
    seat = earlier or Seat(game=game, person=person, power=power)
    seat.left, seat.missed, seat.concedes_to = None, [], ""
    seat.wants_draw = seat.pause_vote = False
    seat.save()
    game.reread_seats()
    entry = log.record(game, "joined", powers=[power], returned=earlier is not None)
    notices.news(game, entry, [*told, person.pk])
    signals.seat_changed.send(Game, game=game, power=power)
    live.game_relisted(game)
    return seat


def vacate(game: Game, seat: Seat) -> None:
    """The holder's sheet still counts until the next holder saves one, but no longer as ready."""
    live.game_relisted(game)
    seat.left = timezone.now()
    seat.save(update_fields=["left"])
    game.phase.sheets.filter(seat=seat).update(ready=False)
    if seat in game.voters:
        # Or a draw could be had by removing the one player who refuses it.
        ending.clear_votes(game)
    if Proposal.objects.filter(game=game, power=seat.power).exists():
        phases.drop_proposal(game)
    if seat.person_id:
        notices.forget(game, [seat.person_id])
    game.reread_seats()
    signals.seat_changed.send(Game, game=game, power=seat.power)


def set_invitation(game_id: str, master: Person, *, wanted: bool) -> Game:
    """The old invitation stops working, whether or not a new one is made."""
    with acting(game_id, master) as viewer:
        must_be_master(viewer)
        viewer.game.invitation = new_key() if wanted else ""
        viewer.game.save(update_fields=["invitation"])
        live.game_relisted(viewer.game)
        return viewer.game


def set_listed(game_id: str, master: Person, *, listed: bool) -> None:
    """Whether the club's room offers the game's free seats, and those that need a replacement."""
    with acting(game_id, master) as viewer:
        game = viewer.game
        must_be_master(viewer)
        if listed == game.listed:
            return
        game.listed, game.invitation = listed, game.invitation or new_key()
        game.save(update_fields=["listed", "invitation"])
        log.record(game, "listed" if listed else "unlisted")
        live.game_changed(game)
        listing_changed()


def discard_practice(game_id: str, person: Person) -> None:
    with acting(game_id, person) as viewer:
        must_be_master(viewer)
        if not viewer.game.practice:
            raise Forbidden("not_practice", _("Only a practice game can be deleted."))
        live.game_changed(viewer.game)
        viewer.game.delete()
