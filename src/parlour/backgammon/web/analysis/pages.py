"""The analysis board, and what it asks of the server."""

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from parlour.backgammon.coach import depth_name
from parlour.backgammon.coach.figures import equity
from parlour.backgammon.engine import RankedPlay
from parlour.backgammon.rules import ROLLS, START, Roll, Situation
from parlour.backgammon.web.analysis import actions, forms
from parlour.backgammon.web.analysis.answer import answer, best_of_each_roll, searches_of
from parlour.backgammon.web.analysis.page_data import Analysis, AnalysisPage
from parlour.backgammon.web.analysis.panel import analysis_data, play_name
from parlour.backgammon.web.analysis.question import Question, read_plays, read_question
from parlour.backgammon.web.pages.board import graph_data, scene_data
from parlour.backgammon.web.pages.texts import board_texts
from parlour.backgammon.web.study.pages.decision import standing
from parlour.backgammon.web.wording import dashed
from parlour.club.admission import network_of
from parlour.club.limits import HOUR, Limit
from parlour.club.people import admit, reading_language, visitor
from parlour.club.refusals import Refusal

POSITIONS = Limit("positions", 5000, HOUR, gettext_lazy("You have analysed many positions."))


# The picture is made in the browser, from the board as it stands.
@csp_update({"img-src": ["'self'", "blob:"]})
@never_cache
@require_safe
def board(request: HttpRequest) -> HttpResponse:
    typed, person = request.GET.get("position", ""), visitor(request)
    opening = Question(Situation(START))
    if not typed.strip():
        return render(request, "analysis/start.html", {"opening": opening})
    try:
        question = read_question(request.GET, person)
    except Refusal as refusal:
        context = {"opening": opening, "refusal": refusal, "typed": typed}
        return render(request, "analysis/start.html", context, status=refusal.status)
    situation, roll = question.situation, question.roll
    page: AnalysisPage = {
        "xgid": question.xgid,
        "scene": scene_data(situation, roll) | {"swapped": question.dark},
        "graph": graph_data(situation.position, roll) if roll else None,
        "analysis": _analysis(request, question),
        "events": actions.PROGRESS.url(person.pk) if person else "",
        "texts": board_texts()
        | {
            "play": _("Play %(play)s"),
            "pass_on": _("Go on to the next roll"),
            "ends": _("This play ends the game"),
            "no_picture": _("This browser could not make the picture."),
        },
    }
    return render(
        request,
        "analysis/board.html",
        {
            "page": page,
            "question": question,
            "title": _title(question),
            "standing": standing(situation),
            "rolls": _roll_rows(question, {}),
            "before_roll": question.with_roll(None),
            "trials": forms.TRIALS_OFFERED,
            "truncation": forms.USUAL_TRUNCATION,
        },
    )


@require_safe
def figures(request: HttpRequest) -> HttpResponse:
    return JsonResponse(_analysis(request, read_question(request.GET, visitor(request))))


@require_safe
def rolls(request: HttpRequest) -> HttpResponse:
    question, language = read_question(request.GET, None), reading_language()
    _count(request, len(ROLLS))
    best = best_of_each_roll(question.situation)
    average = sum(roll.ways * it.equity for roll, it in best.items()) / 36
    summary = _("Average %(equity)s · %(depth)s") % {
        "equity": equity(average, language),
        "depth": depth_name(best[ROLLS[0]], language),
    }
    return JsonResponse({"rolls": _roll_rows(question, best), "summary": summary})


@require_POST
def start_search(request: HttpRequest) -> HttpResponse:
    wanted, question = forms.wanted(request.POST), read_question(request.GET, visitor(request))
    chosen = request.POST.getlist("play")[: actions.MOST_PLAYS + 1]
    plays = read_plays(chosen, question.situation, question.roll)
    search = actions.start(admit(request), question, plays, wanted)
    return JsonResponse({"id": search.pk})


@require_POST
def stop_search(request: HttpRequest, search_id: str) -> HttpResponse:
    actions.stop(visitor(request), search_id)
    return JsonResponse({})


def _analysis(request: HttpRequest, question: Question) -> Analysis:
    person = visitor(request)
    searches = searches_of(question, person)
    # A page that follows a search asks again after each of its steps.
    if not any(it.state == it.State.RUNNING for it in searches):
        _count(request)
    return analysis_data(request, question, answer(question, person, searches))


def _count(request: HttpRequest, positions: int = 1) -> None:
    person = visitor(request)
    if who := person.pk if person else network_of(request):
        POSITIONS.spend(who, positions)


def _title(question: Question) -> str:
    if question.roll:
        return _("%(roll)s to play") % {"roll": dashed(question.roll)}
    return _("Double or roll?") if question.situation.may_double else _("Before the roll")


def _roll_rows(question: Question, best: dict[Roll, RankedPlay]) -> list[dict[str, str]]:
    return [
        {
            "roll": dashed(roll),
            "link": question.with_roll(roll).link,
            "play": play_name(best[roll].play) if best else "",
            "equity": equity(best[roll].equity, reading_language()) if best else "",
        }
        for roll in ROLLS
    ]
