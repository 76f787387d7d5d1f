"""The addresses of a game that are passed around outside the club."""

from django.conf import settings
from django.urls import reverse

from parlour.diplomacy.web.play.models import Game
from parlour.diplomacy.web.play.visibility import Viewer


def invitation(viewer: Viewer) -> str:
    key = viewer.invitation
    return key and settings.PUBLIC_URL + reverse("play:join", args=[viewer.game.pk, key])


def public(game: Game) -> str:
    key = game.public_key
    return key and settings.PUBLIC_URL + reverse("play:shown:game", args=[key])
