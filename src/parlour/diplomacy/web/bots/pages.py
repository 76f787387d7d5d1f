"""The touch on the home page that starts a game against bots."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from parlour.club.people import admit
from parlour.club.refusals import Refusal
from parlour.diplomacy.bot import Level
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.bots import actions


@require_http_methods(["GET", "HEAD", "POST"])
def play_alone(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    chosen = request.POST.get("power")
    try:
        level, power = Level(request.POST.get("level", "")), Power(chosen) if chosen else None
    except ValueError:
        raise Refusal("bad_choice", _("Choose a level and a power from those on offer.")) from None
    return redirect(actions.play_alone(admit(request), level, power))
