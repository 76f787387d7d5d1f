"""The host's pages about people: finding, blocking, letting back in, and reports."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.models import Person
from parlour.club.moderation.hosts import is_host, make_host
from parlour.club.moderation.models import Report
from parlour.club.people import known_visitor
from parlour.club.results import actions as results
from parlour.league.host import actions
from parlour.league.host.access import hosts_only, to_first_password
from parlour.league.host.forms import PasswordAgainForm
from parlour.league.members.directory import called
from parlour.league.room.results import results_of
from parlour.league.views import form_page

PEOPLE_A_PAGE = 50
MOST_RESULTS = 10


def _everyone() -> QuerySet[Person]:
    """But those who are deleted."""
    return Person.objects.exclude(is_active=False, name="").order_by("-last_seen", "-pk")


@require_safe
@hosts_only
def people(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("name", "")
    found = called(_everyone(), typed) if typed else _everyone().exclude(name="")
    page = Paginator(found, PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "league/host/people.html", {"page": page, "typed": typed})


@page_with_form
@hosts_only
def person(request: HttpRequest, number: int) -> HttpResponse:
    found = get_object_or_404(_everyone(), pk=number)
    reported = results_of(found, private_too=False).filter(link="", key__startswith="reported-")
    if request.method == "POST":
        if "block" in request.POST or "unblock" in request.POST:
            actions.set_blocked(found, blocked="block" in request.POST)
        elif "step_down" in request.POST:
            actions.step_down(known_visitor(request))
            return redirect("home")
        elif result := reported.filter(key=request.POST.get("remove")).first():
            results.withdraw(results.GameName.BACKGAMMON, result.key)
            messages.success(request, _("The result is removed, and the ratings are corrected."))
        return redirect(request.path)
    context = {"person": found, "hosts_club": is_host(found), "reported": reported[:MOST_RESULTS]}
    return render(request, "league/host/person.html", context)


@page_with_form
@hosts_only
def recover(request: HttpRequest, number: int) -> HttpResponse:
    host, found = known_visitor(request), get_object_or_404(_everyone(), pk=number)
    if host.is_guest:
        return to_first_password(request.path)
    form = PasswordAgainForm(request)
    link = actions.recovery_link(host, found) if form.is_valid() else ""
    return form_page(request, "league/host/recover.html", form, person=found, link=link)


@page_with_form
@hosts_only
def promote(request: HttpRequest, number: int) -> HttpResponse:
    found = get_object_or_404(_everyone(), pk=number, is_active=True)
    if known_visitor(request).is_guest:
        return to_first_password(request.path)
    form = PasswordAgainForm(request)
    if form.is_valid():
        make_host(found)
        return redirect("league:host_person", number)
    return form_page(request, "league/host/promote.html", form, person=found)


@require_POST
@hosts_only
def settle_report(request: HttpRequest, report_id: UUID) -> HttpResponse:
    report = get_object_or_404(Report, pk=report_id, sent=True)
    if "block" in request.POST:
        actions.set_blocked(report.about, blocked=True)
    Report.objects.filter(pk=report.pk).update(closed=True)
    return redirect("league:host")
