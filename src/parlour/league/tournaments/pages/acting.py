"""The forms and buttons that change a tournament."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.admission import closed_club, may_enter
from parlour.club.people import known_visitor, visitor
from parlour.club.refusals import Conflict, Forbidden, Refusal
from parlour.club.visits.next_page import next_path
from parlour.league.tournaments.actions import entering, matches, organising
from parlour.league.tournaments.actions.lock import find, must_organise
from parlour.league.tournaments.field import Field
from parlour.league.tournaments.pages.forms import EveningForm, NameOnlyForm, SeasonForm
from parlour.league.tournaments.pages.state import public_state
from parlour.league.views import NamedForm, form_page, inside_club, posted, refusals_shown


@page_with_form
@inside_club
def new(request: HttpRequest, *, season: bool) -> HttpResponse:
    form = SeasonForm(request) if season else EveningForm(request)
    if form.is_valid():
        with refusals_shown(form):
            return redirect(organising.organise(form.named_person(), **form.chosen()))
    return form_page(request, "league/tournaments/new.html", form, season=season)


@page_with_form
def sign_up(request: HttpRequest, tournament_id: str, invitation: str) -> HttpResponse:
    """The address in the QR code. While sign-up is open, it lets a newcomer into a closed club."""
    tournament, reader = find(tournament_id), visitor(request)
    if not secrets.compare_digest(tournament.invitation.encode(), invitation.encode()):
        raise Forbidden("bad_invitation", _("This is not the invitation to this event."))
    field = Field(tournament)
    own = field.entrant_of(reader)
    if own and not own.withdrawn:
        return redirect(tournament)
    if reason := entering.why_no_entry(field, own):
        if not may_enter(reader):
            raise closed_club()
        if request.method == "POST":
            raise Conflict("no_entry", reason)
        return redirect(tournament)
    form = NamedForm(request)
    if form.is_valid():
        with refusals_shown(form):
            entering.enter(tournament.pk, form.named_person(invited=True))
            return redirect(tournament)
    must_wait = tournament.round and (own or not entering.free_bye(field))
    state = public_state(field) | {"must_wait": must_wait}
    return form_page(request, "league/tournaments/sign_up.html", form, **state)


@page_with_form
def manage(request: HttpRequest, tournament_id: str) -> HttpResponse:
    person, tournament = known_visitor(request), find(tournament_id)
    must_organise(person, tournament)
    if "cancel" in request.POST:
        organising.cancel(tournament_id, person)
        return redirect("league:tournaments")
    if "stop" in request.POST:
        organising.stop(tournament_id, person)
        return redirect(tournament)
    if "entrant" in request.POST:
        entering.withdraw(tournament_id, person, _number(request, "entrant"))
        return redirect(request.path)
    form = NameOnlyForm(posted(request))
    if form.is_valid():
        with refusals_shown(form):
            entering.enter_by_name(tournament_id, person, form.cleaned_data["name"])
            return redirect(request.path)
    state = public_state(Field(tournament))
    return form_page(request, "league/tournaments/manage.html", form, **state)


@require_POST
def next_round(request: HttpRequest, tournament_id: str) -> HttpResponse:
    organising.ask_for_round(tournament_id, known_visitor(request), _number(request, "round"))
    return redirect("league:tournament", tournament_id)


@require_POST
def withdraw(request: HttpRequest, tournament_id: str) -> HttpResponse:
    entering.withdraw(tournament_id, known_visitor(request), _number(request, "entrant"))
    return redirect("league:tournament", tournament_id)


@require_POST
def report(request: HttpRequest, tournament_id: str, pairing_id: int) -> HttpResponse:
    matches.report(tournament_id, known_visitor(request), pairing_id, _number(request, "winner"))
    return redirect("league:tournament", tournament_id)


@require_POST
def rule(request: HttpRequest, tournament_id: str, pairing_id: int) -> HttpResponse:
    winner = None if "reopen" in request.POST else _number(request, "winner")
    matches.rule(tournament_id, known_visitor(request), pairing_id, winner)
    return redirect(next_path(request, find(tournament_id).get_absolute_url()))


def _number(request: HttpRequest, name: str) -> int:
    try:
        return int(request.POST.get(name, ""))
    except ValueError:
        raise Refusal("invalid_field", _("This form is incomplete. Reload the page.")) from None
