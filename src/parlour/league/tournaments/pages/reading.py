"""The list of events, an event's page, and its standings as a file."""

from functools import partial

from django.core.cache import cache
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from parlour.club.database.prepared import Blank, prepared
from parlour.club.models import Person
from parlour.club.notices.actions import mark_read
from parlour.club.people import reading_language, visitor
from parlour.league.models import Entrant, Tournament
from parlour.league.tournaments import notices
from parlour.league.tournaments.actions.lock import find, may_organise
from parlour.league.tournaments.export import standings_csv
from parlour.league.tournaments.field import Field
from parlour.league.tournaments.live import TOURNAMENT
from parlour.league.tournaments.pages.state import state_for
from parlour.league.views import inside_club, live_page, outside_link

PAST_A_PAGE = 20
MOST_COMING = 50
# A result has every onlooker ask for the same page. Each waits this long first.
SHARED_SECONDS = 1


def with_players() -> QuerySet[Tournament]:
    return Tournament.objects.annotate(players=Count("entrants", Q(entrants__withdrawn=False)))


@require_safe
@inside_club
def tournaments(request: HttpRequest) -> HttpResponse:
    past = Paginator(with_players().filter(over=True).order_by("-starts"), PAST_A_PAGE)
    context = {
        "coming": with_players().filter(over=False).order_by("starts")[:MOST_COMING],
        "page": past.get_page(request.GET.get("page")),
    }
    return render(request, "league/tournaments/list.html", context)


@require_safe
@inside_club
def tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    found = find(tournament_id)
    rounds = {str(number): number for number in range(1, found.round)}
    shown = rounds.get(request.GET.get("round", ""), found.round)
    page = partial(_page, request, found, shown)
    if request.GET.get("parts") == "shared" and _only_looks_on(visitor(request), found):
        key = f"event-{found.pk}-{shown}-{reading_language()}"
        return HttpResponse(
            cache.get_or_set(key, lambda: page().content, SHARED_SECONDS),
            content_type="application/json",
        )
    return page()


def _only_looks_on(reader: Person | None, found: Tournament) -> bool:
    return reader is None or not (_entries(found.pk, reader.pk) or may_organise(reader, found))


@prepared
def _entries(tournament: Blank, person: Blank) -> QuerySet[Entrant, int]:
    return Entrant.objects.filter(tournament=tournament, person=person).values_list("pk", flat=True)


def _page(request: HttpRequest, found: Tournament, shown: int) -> HttpResponse:
    reader = visitor(request)
    context = state_for(Field(found), reader, shown)
    if reader and (context["own"] or context["organises"]):
        mark_read(reader.pk, notices.topic(found))
    context |= {
        "events": TOURNAMENT.url(found.pk),
        "link": outside_link(request, found.sign_up_path),
    }
    parts = {"tournament": "league/tournaments/state.html"}
    return live_page(request, "league/tournaments/tournament.html", parts, context)


@require_safe
@inside_club
def standings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    found = find(tournament_id)
    name = f"{slugify(found.name, allow_unicode=True) or found.pk}.csv"
    return HttpResponse(
        standings_csv(Field(found)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
