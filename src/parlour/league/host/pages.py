"""The host's page, and the club's name, picture and door."""

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.admission import is_closed, new_invitation
from parlour.club.identity.models import Picture, this_club
from parlour.club.moderation.hosts import check_first_host_key
from parlour.club.moderation.models import Report
from parlour.club.notices.actions import mark_read
from parlour.club.people import known_visitor
from parlour.club.results.models import Result
from parlour.league.host import actions
from parlour.league.host.access import hosts_only, to_first_password
from parlour.league.host.forms import ClubForm
from parlour.league.host.health import health
from parlour.league.host.picture import icons_from, set_picture
from parlour.league.views import NamedForm, form_page, outside_link, posted, refusals_shown

MOST_REPORTS = 50
_YEAR = 365 * 24 * 3600


@page_with_form
def first_host(request: HttpRequest, secret: str) -> HttpResponse:
    with transaction.atomic():
        check_first_host_key(secret)
    form = NamedForm(request)
    if form.is_valid():
        with refusals_shown(form):
            person = form.named_person(invited=True)
            actions.become_first_host(person, secret)
            return to_first_password(reverse("league:describe"))
    return form_page(request, "league/host/first.html", form)


@require_safe
@hosts_only
def host(request: HttpRequest) -> HttpResponse:
    mark_read(known_visitor(request).pk, "club/reports")
    waiting = Report.objects.filter(sent=True, closed=False).order_by("created")
    reports = list(waiting.select_related("reporter", "about")[:MOST_REPORTS])
    # A host may be playing in an anonymous game, so its names wait for its end.
    games = Result.objects.filter(key__in=[report.anonymous_in for report in reports])
    context = {
        "reports": reports,
        "named_in": {"", *games.values_list("key", flat=True)},
        "is_closed": is_closed(),
        "closed_by_setting": settings.CLUB_IS_CLOSED,
        "health": health(),
    }
    return render(request, "league/host/host.html", context)


@page_with_form
@hosts_only
def describe(request: HttpRequest) -> HttpResponse:
    club = this_club()
    if "no_picture" in request.POST:
        set_picture({})
        return redirect("league:describe")
    initial = {"name": club.name, "welcome": club.welcome}
    form = ClubForm(posted(request), request.FILES or None, initial=initial)
    if form.is_valid():
        with refusals_shown(form):
            actions.describe_club(form.cleaned_data["name"], form.cleaned_data["welcome"])
            if sent := form.cleaned_data["picture"]:
                set_picture(icons_from(sent))
            messages.success(request, _("The club’s name and welcome are saved."))
            return redirect("league:host")
    return form_page(request, "league/host/describe.html", form)


@require_POST
@hosts_only
def close(request: HttpRequest) -> HttpResponse:
    actions.set_closed(closed="close" in request.POST)
    return redirect("league:host")


@require_safe
@hosts_only
def invite(request: HttpRequest) -> HttpResponse:
    link = outside_link(request, reverse("join", args=[new_invitation()]))
    return render(request, "league/host/invite.html", {"link": link})


@require_safe
@cache_control(public=True, max_age=_YEAR, immutable=True)
def picture(request: HttpRequest, digest: str, size: int) -> HttpResponse:
    """Open to all, since chat apps and home screens fetch it with no cookie."""
    png = get_object_or_404(Picture, size=size).png
    return HttpResponse(bytes(png), content_type="image/png")
