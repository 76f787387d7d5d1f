"""The table, the ways to it, and the page that checks its dice."""

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parlour.backgammon.rules import Side, commitment
from parlour.backgammon.web import notices
from parlour.backgammon.web.actions import chat, seats
from parlour.backgammon.web.actions.dice import admit_player, dice_record, next_secret, recipe
from parlour.backgammon.web.live import TABLE
from parlour.backgammon.web.models import Table
from parlour.backgammon.web.page_data import TablePage
from parlour.backgammon.web.pages.board import scene_data
from parlour.backgammon.web.pages.forms import NewTable, clock_choices, length_choices, levels
from parlour.backgammon.web.pages.state import table_state
from parlour.backgammon.web.pages.texts import table_texts
from parlour.backgammon.web.preferences import preferences_of, remember_choice, settings_of
from parlour.backgammon.web.visibility import (
    Viewer,
    invited_to,
    is_player,
    looking_at,
    opponent_name,
    player_names,
    viewer_at,
)
from parlour.backgammon.web.wording import terms_line
from parlour.club.models import Person
from parlour.club.people import admit, rename, visitor
from parlour.club.visits.next_page import next_path


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        last = preferences_of(visitor(request))
        choices = {"levels": levels(), "lengths": length_choices(), "clocks": clock_choices()}
        chosen = {
            "opponent": request.GET.get("opponent"),
            "level": last.level,
            "length": last.length,
        }
        return render(request, "backgammon/new.html", {**choices, **chosen})
    form = NewTable(request.POST)
    opponent, terms = form.against(), form.terms()
    person = admit_player(request)
    with transaction.atomic():
        _take_name(request, person)
        seed, tutor = request.POST.get("seed", ""), form.cleaned_data["tutor"]
        table = seats.open_table(person, opponent, terms, seed=seed, tutor=tutor)
        # The home page's one tap sends neither, and changes neither.
        if sent := {name: form.data[name] for name in ("level", "length") if name in form.data}:
            remember_choice(person, **sent)
    return redirect(table)


@require_safe
def next_dice(request: HttpRequest) -> HttpResponse:
    """For a page that has lain open while its person started another game."""
    return JsonResponse(
        {"commitment": commitment(next_secret(request)), "csrf": get_token(request)}
    )


@require_safe
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    person = visitor(request)
    viewer = looking_at(person, table_id)
    if viewer.seat:
        notices.seen(viewer.seat)
    page: TablePage = {
        "id": table_id,
        "calls": reverse("api:read_table" if person else "backgammon:watch", args=[table_id]),
        "events": TABLE.url(table_id) if person else None,
        "role": "player" if viewer.takes_sides else "both" if viewer.seat else "spectator",
        "ownDice": viewer.table.own_dice,
        "settings": settings_of(person),
        "texts": table_texts() | _owners_by_name(viewer),
        "state": table_state(viewer),
    }
    context = {"viewer": viewer, "page": page, "terms": terms_line(viewer.table)}
    if viewer.invitation:
        context["invitation"] = settings.PUBLIC_URL + viewer.table.invitation_path
        context["is_rematch"] = Table.objects.filter(rematch=table_id).exists()
    return render(request, "backgammon/table.html", context)


def _owners_by_name(viewer: Viewer) -> dict[str, str]:
    """A screen reader must not tell a spectator of "your checkers"."""
    if viewer.seat:
        return {}
    near, far = (f"{name}: %(count)s" for name in player_names(viewer.table))
    return {"your_checkers": near, "their_checkers": far}


@require_safe
def watch(request: HttpRequest, table_id: str) -> HttpResponse:
    """For a spectator whom the club does not know, and who therefore cannot use the API."""
    return JsonResponse(table_state(looking_at(visitor(request), table_id)))


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, table_id: str, invitation: str) -> HttpResponse:
    person = visitor(request)
    if person and is_player(person, table_id):
        return redirect("backgammon:table", table_id)
    invited = invited_to(table_id, invitation)
    if request.method == "POST":
        person = admit(request, invited=True)
        with transaction.atomic():
            _take_name(request, person)
            seats.join(person, table_id, invitation, request.POST.get("seed", ""))
        return redirect(invited)
    context = {
        "host": opponent_name(invited, Side.SECOND),
        "table": invited,
        "terms": terms_line(invited),
        "commitment": commitment(invited.secret),
        "scene": scene_data(invited.games.all()[0].start.situation.turned()),
    }
    return render(request, "backgammon/join.html", context)


@require_POST
def withdraw(request: HttpRequest, table_id: str) -> HttpResponse:
    seats.withdraw(viewer_at(visitor(request), table_id))
    return redirect("home")


@require_POST
def again(request: HttpRequest, table_id: str) -> HttpResponse:
    viewer = viewer_at(visitor(request), table_id)
    seed, promised = request.POST.get("seed", ""), request.POST.get("promised", "")
    table = seats.play_again(viewer, seed, promised)
    is_seated = is_player(viewer.seat.person, table.pk)
    return redirect(table.invitation_path if table.invitation and not is_seated else table)


@require_POST
def dismiss(request: HttpRequest, table_id: str) -> HttpResponse:
    seats.dismiss(viewer_at(visitor(request), table_id))
    return redirect(next_path(request))


@require_POST
def report(request: HttpRequest, table_id: str) -> HttpResponse:
    return redirect(chat.report_opponent(viewer_at(visitor(request), table_id)))


@require_safe
def dice(request: HttpRequest, table_id: str) -> HttpResponse:
    viewer = viewer_at(visitor(request), table_id)
    context = {"table": viewer.table, "record": dice_record(viewer), "recipe": recipe(viewer)}
    return render(request, "backgammon/dice.html", context)


def _take_name(request: HttpRequest, person: Person) -> None:
    if name := request.POST.get("name", "").strip():
        rename(person, name)
