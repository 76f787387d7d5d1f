from django.urls import path

from parlour.diplomacy.web.sandbox import pages

urlpatterns = [
    path("sandbox", pages.blank, {"is_desk": False}, name="new_sandbox"),
    path("desk", pages.blank, {"is_desk": True}, name="new_desk"),
    path("sandboxes", pages.shelf, name="sandboxes"),
    path("sandbox/<slug:key>", pages.show, name="sandbox"),
    path("sandbox/<slug:key>/map.png", pages.picture, {"extension": "png"}, name="sandbox_png"),
    path("sandbox/<slug:key>/map.svg", pages.picture, {"extension": "svg"}, name="sandbox_svg"),
    path("sandbox/<slug:key>/game.json", pages.game_file, name="sandbox_file"),
    path("sandbox/<slug:key>/copy", pages.copy, name="copy_sandbox"),
    path("sandbox/<slug:key>/name", pages.rename, name="rename_sandbox"),
    path("sandbox/<slug:key>/delete", pages.discard, name="delete_sandbox"),
]
