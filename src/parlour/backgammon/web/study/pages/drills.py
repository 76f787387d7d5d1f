"""The page on which drills are solved, and what it asks of the server."""

from datetime import datetime

from babel.dates import format_timedelta
from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from parlour.backgammon.coach import (
    CubeChoice,
    CubeVerdict,
    Grade,
    PlayVerdict,
    Verdict,
    choice_name,
)
from parlour.backgammon.web.pages.board import graph_data
from parlour.backgammon.web.pages.texts import board_texts
from parlour.backgammon.web.study import drills
from parlour.backgammon.web.study.page_data import Puzzle
from parlour.backgammon.web.study.pages.decision import (
    deciders_view,
    scene,
    shown_decision,
    standing,
)
from parlour.backgammon.web.study.visibility import reading
from parlour.club.people import reading_language, visitor
from parlour.club.refusals import Refusal


class Answer(forms.Form):
    answers = forms.IntegerField(min_value=0, max_value=10**6)
    given = forms.CharField(required=False, max_length=100, empty_value=None)


@require_safe
def next_drill(request: HttpRequest) -> HttpResponse:
    """The page is told nothing of the answer."""
    person = visitor(request)
    asked = request.GET.get("review")
    review = reading(person, asked).review if asked else None
    due = drills.due_drills(person, review)
    drill = due.first()
    if drill is None and review:
        return redirect(review)
    if drill is None:
        upcoming = drills.drills_of(person).order_by("due").first()
        return render(request, "study/no_drill.html", {"next": upcoming and _when(upcoming.due)})
    verdict = drill.finding.assessment.verdict
    roll = verdict.roll if isinstance(verdict, PlayVerdict) else None
    puzzle: Puzzle = {
        "scene": scene(verdict),
        "graph": graph_data(verdict.situation.position, roll) if roll else None,
        "texts": board_texts(),
    }
    context = {
        "drill": drill,
        "review": review,
        "due": due.count(),
        "question": _question(verdict),
        "standing": standing(deciders_view(verdict)),
        "choices": _choices(verdict),
        "puzzle": puzzle,
    }
    return render(request, "study/drill.html", context)


@require_POST
def answer(request: HttpRequest, drill_id: int) -> HttpResponse:
    drill, form = drills.own_drill(visitor(request), drill_id), Answer(request.POST)
    if not form.is_valid():
        raise Refusal("bad_answer", _("This answer could not be read."))
    given = form.cleaned_data["given"]
    verdict = drills.answer(drill, form.cleaned_data["answers"], given)
    solved = verdict.grade is Grade.FINE
    outcome = _("Solved.") if solved else _("Not this time.") if given else _("Here is the answer.")
    again = _("It comes back %(when)s.") % {"when": _when(drill.due)}
    return JsonResponse(
        shown_decision(verdict, drill.finding) | {"solved": solved, "outcome": f"{outcome} {again}"}
    )


@require_POST
def retire(request: HttpRequest, drill_id: int) -> HttpResponse:
    drill = drills.own_drill(visitor(request), drill_id)
    drills.retire(drill)
    query = {"review": drill.finding.review_id} if request.POST.get("in_review") else None
    return redirect(reverse("study:drills", query=query))


def _question(verdict: Verdict) -> str:
    if isinstance(verdict, PlayVerdict):
        return _("Find the best play of %(roll)s.") % {"roll": "-".join(str(verdict.roll))}
    if CubeChoice.BEAVER in verdict.equities:
        question = _("You are doubled to %(cube)s. Take, pass or beaver?")
        return question % {"cube": verdict.situation.cube * 2}
    if verdict.choice.is_answer:
        return _("You are doubled to %(cube)s. Take or pass?") % {
            "cube": verdict.situation.cube * 2
        }
    return _("You are on roll. Do you double?")


def _choices(verdict: Verdict) -> list[tuple[str, str]]:
    if not isinstance(verdict, CubeVerdict):
        return []
    return [(it.value, choice_name(it, reading_language())) for it in verdict.equities]


def _when(due: datetime | None) -> str:
    assert due
    return format_timedelta(
        due - timezone.now(), "minute", add_direction=True, locale=reading_language()
    )
