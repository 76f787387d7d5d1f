from django.urls import URLPattern, include, path

from parlour.diplomacy.web.play import calendar_entries
from parlour.diplomacy.web.play.pages import game, lobby

__all__ = ["calendar_entries", "urlpatterns"]  # importing it feeds the calendar

app_name = "play"


def _reading(game_at: str) -> list[URLPattern]:
    """What members and visitors with the public link both ask for. Each gets their own view."""
    return [
        path(game_at, game.game, name="game"),
        path(f"{game_at}/state", game.state),
        path(f"{game_at}/phases/<int:index>", game.past),
        path(f"{game_at}/phases/<int:index>.png", game.picture),
        path(f"{game_at}/phases/<int:index>/sandbox", game.try_phase),
        path(f"{game_at}/replay.gif", game.animation),
        path(f"{game_at}/log", game.whole_log),
        path(f"{game_at}/export", game.download),
    ]


urlpatterns = [
    path("games/new", lobby.new_game, name="new"),
    path("games/<slug:game_id>/join/<slug:invitation>", lobby.join, name="join"),
    path("games/<slug:game_id>/master/<slug:secret>", lobby.succeed, name="succeed"),
    path("games/<slug:game_id>/rules", lobby.rules, name="rules"),
    path("games/<slug:game_id>/later", game.later_list),
    *_reading("games/<slug:game_id>"),
    path("shown/", include((_reading("<slug:key>"), "shown"))),
]
