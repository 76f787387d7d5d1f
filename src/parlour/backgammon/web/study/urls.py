from django.urls import URLPattern, path

from parlour.backgammon.web.study.imports import pages as imports
from parlour.backgammon.web.study.pages import drills, reviews


def _reading(start: str, name: str) -> list[URLPattern]:
    """What a review's page asks for, by its reader's address or by a shared link."""
    return [
        path(start, reviews.review, name=name),
        path(f"{start}/report", reviews.review_report),
        path(f"{start}/decisions/<int:number>", reviews.decision),
        path(f"{start}/match.mat", reviews.export, {"suffix": "mat"}),
        path(f"{start}/match.sgf", reviews.export, {"suffix": "sgf"}),
    ]


app_name = "study"
urlpatterns = [
    path("games/<table_id>/review", reviews.game, name="game"),
    path("study", reviews.home, name="home"),
    path("import", imports.import_page, name="import"),
    path("import/pieces", imports.piece, name="piece"),
    path("imports/<batch>", imports.imported, name="imported"),
    path("imports/<batch>/progress", imports.progress, name="import_progress"),
    path("progress", reviews.progress_page, name="progress"),
    *_reading("reviews/<review_id>", "review"),
    *_reading("shared/<link>", "shared"),
    path("reviews/<review_id>/side", reviews.side, name="side"),
    path("reviews/<review_id>/share", reviews.share, name="share"),
    path("reviews/<review_id>/stop-sharing", reviews.stop_sharing, name="stop_sharing"),
    path("reviews/<review_id>/delete", reviews.delete, name="delete"),
    path("drills", drills.next_drill, name="drills"),
    path("drills/<int:drill_id>/answer", drills.answer, name="answer"),
    path("drills/<int:drill_id>/retire", drills.retire, name="retire"),
]
