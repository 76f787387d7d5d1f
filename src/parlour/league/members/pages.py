"""The list of members, and each one's page."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.models import Person
from parlour.club.moderation.hosts import is_host
from parlour.club.moderation.models import Mute
from parlour.club.people import known_visitor, visitor
from parlour.club.results.models import GameName, Score
from parlour.diplomacy.web.play.listing import missed_turns
from parlour.league.host.actions import recent_acts
from parlour.league.members import directory
from parlour.league.models import RatingStep
from parlour.league.ratings.chart import Chart, chart_of
from parlour.league.ratings.ladder import history
from parlour.league.room.results import results_of
from parlour.league.views import NamedForm, form_page, inside_club, refusals_shown

MEMBERS_A_PAGE = 50
RESULTS_A_PAGE = 20


@dataclass(frozen=True)
class Record:
    latest: RatingStep
    wins: int
    chart: Chart


@require_safe
@inside_club
def members(request: HttpRequest) -> HttpResponse:
    reader, typed = visitor(request), request.GET.get("name", "")
    found = Paginator(directory.called(directory.members(), typed), MEMBERS_A_PAGE)
    context = {
        "page": found.get_page(request.GET.get("page")),
        "typed": typed,
        "here_since": timezone.now() - directory.HERE_FOR,
        "is_listed": reader and directory.is_member(reader),
        "backup": recent_acts(None).first(),
    }
    return render(request, "league/members/list.html", context)


@page_with_form
@inside_club
def appear(request: HttpRequest) -> HttpResponse:
    form = NamedForm(request)
    if form.is_valid():
        with refusals_shown(form):
            directory.set_listed(form.named_person(), listed=True)
            return redirect("league:members")
    return form_page(request, "league/members/appear.html", form)


@require_POST
def hide(request: HttpRequest) -> HttpResponse:
    directory.set_listed(known_visitor(request), listed=False)
    return redirect("league:members")


@require_safe
@inside_club
def member(request: HttpRequest, number: int) -> HttpResponse:
    reader = visitor(request)
    person = directory.member_shown_to(reader, number)
    missed = Score.objects.filter(person=person).aggregate(turns=Sum("missed_turns", default=0))
    results = Paginator(results_of(person, private_too=person == reader), RESULTS_A_PAGE)
    context = {
        "person": person,
        "is_own": person == reader,
        "is_listed": directory.is_member(person),
        "is_here": directory.here_now().filter(pk=person.pk).exists(),
        "hosts_club": is_host(person),
        "reader_hosts": is_host(reader),
        "records": [record for game in GameName if (record := _record(person, game))],
        "missed_turns": missed["turns"] + missed_turns(person),
        "page": results.get_page(request.GET.get("page")),
        "mutes": _mutes(reader, person) if reader else [],
    }
    return render(request, "league/members/member.html", context)


def _record(person: Person, game: GameName) -> Record | None:
    if not (steps := history(person, game)):
        return None
    wins = Score.objects.filter(person=person, result__game=game, counts=True, won=True).count()
    return Record(steps[-1], wins, chart_of([step.rating for step in steps]))


def _mutes(reader: Person, person: Person) -> list[Mute]:
    """On one's own page, all. On another's, never one from an anonymous game."""
    mutes = Mute.objects.filter(person=reader).select_related("muted").order_by("pk")
    return list(mutes if person == reader else mutes.filter(muted=person, anonymous_in=""))
