"""The study's home, a person's progress, and the pages and calls of a review."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST, require_safe

from parlour.backgammon.rules import Side
from parlour.backgammon.web.study import actions, drills, progress
from parlour.backgammon.web.study.models import Reader, Review
from parlour.backgammon.web.study.pages.report import Listing, report, shown_finding
from parlour.backgammon.web.study.sources import exported
from parlour.backgammon.web.study.visibility import REVIEW, Viewer, reading, readings, viewer_of
from parlour.backgammon.web.visibility import viewer_at
from parlour.backgammon.web.wording import stakes
from parlour.club.people import reading_language, visitor
from parlour.club.refusals import NotFound

REVIEWS_A_PAGE = 20

_EXPORTS = {"mat": "text/plain", "sgf": "application/x-go-sgf"}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    person = visitor(request)
    outings = {it.review: it for it in progress.outings(person)}
    readers = readings(person).prefetch_related(
        "review__table__seats__person", "review__table__games"
    )
    page = Paginator(readers.order_by("-review__created"), REVIEWS_A_PAGE).get_page(
        request.GET.get("page")
    )
    recent = list(outings.values())[-progress.RECENT :]
    context = {
        "page": page,
        "reviews": [_listed(reader, outings.get(reader.review_id)) for reader in page],
        "due": drills.due_drills(person).count(),
        "next_drill": drills.drills_of(person).order_by("due").first(),
        "recent": recent and progress.shown_rating(recent),
    }
    return render(request, "study/home.html", context)


def _listed(reader: Reader, outing: progress.Outing | None) -> dict[str, object]:
    viewer = Viewer(reader)
    own, other = viewer.names.values()
    return {
        "review": reader.review,
        "own": own,
        "other": other,
        "score": [reader.review.shown_score[side] for side in viewer.sides],
        "stakes": _stakes(reader.review),
        "rating": outing and progress.shown_rating([outing]),
    }


def _stakes(review: Review) -> str:
    several = review.games > 1 and not review.length
    parts = [_("Money games") if several else stakes(review.length)]
    if review.table and review.table.practice:
        parts.append(pgettext("backgammon", "practice"))
    if review.table and any(log.helped for log in review.table.games.all()):
        parts.append(pgettext("backgammon", "with help"))
    return " · ".join(parts)


@require_safe
def progress_page(request: HttpRequest) -> HttpResponse:
    person = visitor(request)
    context = {}
    if outings := progress.outings(person):
        context = {
            "recent": progress.shown_rating(outings[-progress.RECENT :]),
            "overall": progress.shown_rating(outings),
            "graph": progress.rating_graph(outings),
            "sources": progress.sources_of_loss(person),
            "latest": [
                (it, progress.shown_rating([it])) for it in outings[::-1][: progress.MOST_DRAWN]
            ],
        }
    return render(request, "study/progress.html", context)


@require_safe
def game(request: HttpRequest, table_id: str) -> HttpResponse:
    return redirect(actions.review_of_table(viewer_at(visitor(request), table_id).table))


@require_safe
def review(request: HttpRequest, **which: str) -> HttpResponse:
    viewer = viewer_of(visitor(request), **which)
    found = viewer.review
    if not viewer.by_link:
        actions.wait_for(found)
    context = {
        "review": found,
        "viewer": viewer,
        "reader": viewer.reader,
        "players": viewer.names.items(),
        "title": " – ".join(viewer.names.values()),
        "stakes": _stakes(found),
        "problems": [it.get(reading_language(), it["en"]) for it in found.problems],
        "games": range(1, found.games + 1),
        "report": report(viewer, Listing()),
        "events": "" if viewer.by_link else REVIEW.url(found.pk),
        "link": viewer.shared_address and request.build_absolute_uri(viewer.shared_address),
    }
    return render(request, "study/review.html", context)


@require_safe
def review_report(request: HttpRequest, **which: str) -> HttpResponse:
    return JsonResponse(report(viewer_of(visitor(request), **which), Listing.asked(request.GET)))


@require_safe
def decision(request: HttpRequest, number: int, **which: str) -> HttpResponse:
    viewer = viewer_of(visitor(request), **which)
    finding = viewer.review.findings.filter(number=number).first()
    if finding is None:
        raise NotFound("no_such_decision", _("This decision has not been reviewed."))
    return JsonResponse(shown_finding(viewer, finding))


@require_safe
def export(request: HttpRequest, suffix: str, **which: str) -> HttpResponse:
    found = viewer_of(visitor(request), **which).review
    kind = f"{_EXPORTS[suffix]}; charset=utf-8"
    response = HttpResponse(exported(found, suffix), content_type=kind)
    name = f"parlour-{found.day.isoformat()}-{found.pk}.{suffix}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_POST
def share(request: HttpRequest, review_id: str) -> HttpResponse:
    reader = reading(visitor(request), review_id)
    actions.share(reader)
    return redirect(f"{reader.review.get_absolute_url()}#sharing")


@require_POST
def stop_sharing(request: HttpRequest, review_id: str) -> HttpResponse:
    reader = reading(visitor(request), review_id)
    actions.stop_sharing(reader)
    messages.success(request, _("The link is withdrawn. It no longer opens this review."))
    return redirect(reader.review)


@require_POST
def side(request: HttpRequest, review_id: str) -> HttpResponse:
    reader = reading(visitor(request), review_id)
    actions.choose_side(reader, {str(it): it for it in Side}.get(request.POST.get("side", "")))
    return redirect(reader.review)


@require_POST
def delete(request: HttpRequest, review_id: str) -> HttpResponse:
    actions.delete_review(reading(visitor(request), review_id))
    messages.success(request, _("The review is deleted."))
    return redirect("study:home")
