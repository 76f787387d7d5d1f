"""The pages on which one member asks something of another: a game, or to confirm a result."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.notices.actions import mark_read
from parlour.club.people import known_visitor, visitor
from parlour.league.members import challenges, real_boards
from parlour.league.members.directory import member_shown_to
from parlour.league.members.forms import ChallengeForm, MatchForm
from parlour.league.views import form_page, inside_club, live_page, refusals_shown


@page_with_form
@inside_club
def new_challenge(request: HttpRequest, number: int) -> HttpResponse:
    person, form = member_shown_to(visitor(request), number), ChallengeForm(request)
    if form.is_valid():
        with refusals_shown(form):
            return redirect(challenges.challenge(form.named_person(), person, **form.terms()))
    return form_page(request, "league/members/new_challenge.html", form, person=person)


@page_with_form
@login_required
def challenge(request: HttpRequest, number: int) -> HttpResponse:
    person = known_visitor(request)
    if request.method == "POST":
        answered = challenges.answer(person, number, accept="accept" in request.POST)
        return redirect(answered.link or "home")
    asked = challenges.challenge_of(person, number)
    mark_read(person.pk, challenges.topic(asked))
    if asked.link and "parts" not in request.GET:
        return redirect(asked.link)
    context = {"challenge": asked, "terms": challenges.terms(asked)}
    parts = {"challenge": "league/members/challenge_state.html"}
    return live_page(request, "league/members/challenge.html", parts, context)


@page_with_form
@inside_club
def new_match(request: HttpRequest, number: int) -> HttpResponse:
    person, form = member_shown_to(visitor(request), number), MatchForm(request)
    if form.is_valid():
        length, own, theirs = (form.cleaned_data[name] for name in ("length", "own", "theirs"))
        with refusals_shown(form):
            reporter = form.named_person()
            return redirect(real_boards.report_match(reporter, person, length, own, theirs))
    return form_page(request, "league/members/new_match.html", form, person=person)


@page_with_form
@login_required
def reported_match(request: HttpRequest, number: int) -> HttpResponse:
    person = known_visitor(request)
    if request.method == "POST":
        match = real_boards.answer(person, number, accept="accept" in request.POST)
        return redirect(match if match.answered else "home")
    match = real_boards.match_of(person, number)
    mark_read(person.pk, real_boards.topic(match))
    parts = {"match": "league/members/match_state.html"}
    return live_page(request, "league/members/match.html", parts, {"match": match})
