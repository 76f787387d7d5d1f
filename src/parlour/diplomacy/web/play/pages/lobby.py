"""The pages before a game: creating it, changing its rules, and coming in by its invitation."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from parlour.club.models import Person
from parlour.club.people import admit, clean_name, known_visitor, rename, visitor
from parlour.club.refusals import Refusal
from parlour.diplomacy.records.game import Game as Record
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play.actions.handing_over import take_over
from parlour.diplomacy.web.play.actions.lobby import seats_to_follow_from
from parlour.diplomacy.web.play.actions.lock import must_be_forming, must_be_master
from parlour.diplomacy.web.play.actions.rule_changes import change_rules
from parlour.diplomacy.web.play.actions.seats import create_game, take_seat
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.invitations import invited_as, must_be_masters_link
from parlour.diplomacy.web.play.models import Game, Powers, Status
from parlour.diplomacy.web.play.pages.forms import PACES, NewGame, as_chosen
from parlour.diplomacy.web.play.pages.house_rules import house_rules, publicity
from parlour.diplomacy.web.play.visibility import Viewer, find_game, view
from parlour.diplomacy.web.play.wording import variant_title
from parlour.diplomacy.web.sandbox.visibility import find_sandbox, game_of


@contextmanager
def _named(request: HttpRequest, typed: str, *, invited: bool = False) -> Iterator[Person]:
    """The visitor, under the name that they typed. A refusal leaves their old name."""
    name = clean_name(typed)
    person = admit(request, invited=invited)
    with transaction.atomic():
        rename(person, name)
        yield person


@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    """With `?sandbox=`, it goes on from that sandbox's position, and keeps its history."""
    known, posted = visitor(request), request.method == "POST"
    initial: dict[str, object] = {"person": known and known.name}
    if variant := next((it for it in Variant if it == request.GET.get("variant")), None):
        initial["variant"] = variant
        if variant.is_duel:
            initial |= {"name": variant_title(variant), "pace": Preset.DAILY}
    brought: Record | None = None
    if key := request.GET.get("sandbox"):
        sandbox = find_sandbox(key)
        brought = game_of(sandbox)
        initial |= {"name": sandbox.name, "powers": Powers.CHOSEN, "starts": "master"}
    form = NewGame(request.POST if posted else None, initial=initial)
    if form.is_valid():
        start, history = (brought.position, brought.history) if brought else (None, ())
        try:
            options = form.options()
            with _named(request, form.cleaned_data["person"]) as master:
                game = create_game(master, options, start=start, history=history)
                # Whoever makes a duel means to play it.
                if options.variant.is_duel and game.powers == Powers.DRAWN:
                    take_seat(game.pk, master, game.invitation)
            return redirect(game)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    return _form_page(request, form, brought=brought and str(brought.position.phase))


@require_http_methods(["GET", "HEAD", "POST"])
def rules(request: HttpRequest, game_id: str) -> HttpResponse:
    master = known_visitor(request)
    viewer = view(game_id, master)
    game = viewer.game
    must_be_master(viewer)
    must_be_forming(game)
    form = NewGame(request.POST if request.method == "POST" else None, initial=as_chosen(game))
    del form.fields["person"]
    if game.set_up:
        form.fields["variant"].disabled = True
    if form.is_valid():
        try:
            change_rules(game_id, master, form.options())
            return redirect(game)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    return _form_page(request, form, game=game, brought=game.set_up and game.phase.code)


def _form_page(request: HttpRequest, form: NewGame, **context: object) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return render(
        request, "play/new.html", {"form": form, "paces": PACES, **context}, status=status
    )


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, game_id: str, invitation: str) -> HttpResponse:
    game, known = find_game(game_id), visitor(request)
    if Viewer(game, known).seat:
        return redirect(game)
    reserved, refused = invited_as(game, invitation), None
    name = request.POST.get("name", known.name if known else "")
    if request.method == "POST":
        power = next((each for each in Power if each == request.POST.get("power")), None)
        try:
            with _named(request, name, invited=True) as person:
                take_seat(game_id, person, invitation, power)
            return redirect(game)
        except Refusal as refusal:
            game, refused = find_game(game_id), refusal
    context = _invitation(game, reserved) | {"name": name, "refusal": refused}
    return render(request, "play/join.html", context, status=refused.status if refused else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def succeed(request: HttpRequest, game_id: str, secret: str) -> HttpResponse:
    """The link by which a game master hands the game to someone who need not be a player."""
    game, known = find_game(game_id), visitor(request)
    if Viewer(game, known).is_master:
        return redirect(game)
    must_be_masters_link(game, secret)
    name, refused = request.POST.get("name", known.name if known else ""), None
    if request.method == "POST":
        try:
            with _named(request, name, invited=True) as person:
                take_over(game_id, person, secret)
            return redirect(game)
        except Refusal as refusal:
            refused = refusal
    context = {"game": game, "name": name, "refusal": refused}
    return render(request, "play/succeed.html", context, status=refused.status if refused else 200)


def _invitation(game: Game, reserved: Power | None) -> dict[str, object]:
    forming, players = game.status == Status.FORMING, Viewer(game).players()
    if reserved:
        is_out = reserved in seats_to_follow_from(game)
        on_offer = [it for it in players if it.power == reserved and (it.open or is_out)]
    else:
        on_offer = [player for player in players if player.open]
    choosing = not forming or game.powers == Powers.CHOSEN
    return {
        "game": game,
        "house_rules": house_rules(game),
        "publicity": publicity(game),
        "on_offer": on_offer,
        "reserved": reserved,
        "forming": forming,
        "choosing": choosing,
        "has_room": not game.ending and (on_offer if choosing else game.empty_seats),
    }
