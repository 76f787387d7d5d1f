"""The club's routes, and some that a careless change might add."""

from django.http import HttpResponse
from django.urls import path

from parlour.diplomacy.web.pictures import picture_response
from parlour.diplomacy.web.play.pages.game import viewing
from parlour.diplomacy.web.talks.visibility import Reader
from parlour.site.urls import *  # noqa: F403
from parlour.site.urls import urlpatterns as club_routes


@viewing
def sheet(request, viewer, power):
    found = viewer.game.phase.sheets.filter(power=power) if viewer.is_master else []
    return HttpResponse([each.text for each in found])


@viewing
def arrows(request, viewer):
    phase = viewer.game.phase
    orders = [order for sheet in phase.sheets.all() for order in sheet.orders]
    return picture_response(phase.position, "en", "svg", orders)


@viewing
def row_numbers(request, viewer):
    return HttpResponse(str(list(Reader(viewer).messages().values_list("pk"))))


@viewing
def arrivals(request, viewer):
    return HttpResponse([seat.power for seat in viewer.game.seats.order_by("pk")])


@viewing
def harmless(request, viewer):
    return HttpResponse(viewer.game.name)


urlpatterns = [
    *club_routes,
    path("careless/<slug:game_id>/sheet/<power>", sheet),
    *(
        path(f"careless/<slug:game_id>/{view.__name__}", view)
        for view in (arrows, row_numbers, arrivals, harmless)
    ),
]
