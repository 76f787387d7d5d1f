"""The club's routes, and one more that stands in for a game."""

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path

from parlour.club.notices.actions import Words, notify
from parlour.club.people import admit, rename
from parlour.site.urls import *  # noqa: F403
from parlour.site.urls import urlpatterns as club_routes


@transaction.atomic
def play(request):
    """Makes the visitor a guest, and gives them a notice if the query names a kind."""
    person, asked = admit(request), request.GET
    rename(person, asked.get("name", person.name or "Player"))
    if kind := asked.get("kind"):
        words = Words(asked.get("title", "Sunday game"), asked.get("text", "It is your turn."))
        notify([person.pk], kind, about=f"chess/1/{kind}", link="/", write=lambda: words)
    return redirect(asked["next"]) if "next" in asked else HttpResponse()


urlpatterns = [*club_routes, path("chess", play)]
