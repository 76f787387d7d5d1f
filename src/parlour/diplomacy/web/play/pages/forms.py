"""The form that creates a game."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from parlour.club.models import LONGEST_NAME as LONGEST_PERSON
from parlour.diplomacy.rules.phase import FIRST_YEAR
from parlour.diplomacy.web.play.models import Game, Powers, Talks
from parlour.diplomacy.web.play.models.game import LONGEST_NAME
from parlour.diplomacy.web.play.options import LONGEST_PHASE, GameOptions
from parlour.diplomacy.web.play.pace import Preset
from parlour.diplomacy.web.play.wording import seconds_title

MINUTE, HOUR, DAY = 60, 3600, 86400
UNITS = [
    (DAY, pgettext_lazy("unit of time", "days")),
    (HOUR, pgettext_lazy("unit of time", "hours")),
    (MINUTE, pgettext_lazy("unit of time", "minutes")),
]
PACES = {
    Preset.CLUB: (_("A turn a week"), _("Ends on the same weekday, at the same hour.")),
    Preset.DAILY: (_("A turn a day"), _("Ends every day at the same hour.")),
    Preset.LIVE: (_("Live, in one evening"), _("15 minutes of talks, then 5 to finish orders.")),
    Preset.CUSTOM: (_("Another length"), _("Each turn lasts as long as you say.")),
}
# The page shows a field only with these paces.
PACES_OF_FIELD = {
    "weekday": {Preset.CLUB},
    "hour": {Preset.CLUB, Preset.DAILY},
    "time_zone": {Preset.CLUB, Preset.DAILY},
    "length": {Preset.CUSTOM},
    "unit": {Preset.CUSTOM},
}
TALKS = {
    Talks.ALL: _("Private and public talks"),
    Talks.PUBLIC: _("Public talks only"),
    Talks.NONE: _("No talks"),
}
POWERS = {Powers.DRAWN: _("Powers are drawn by lot"), Powers.CHOSEN: _("Players choose a power")}


def usual_unit(game: Game) -> int:
    """What its deadlines are likeliest to be extended by: a small part of a turn."""
    turn = game.turn_length.total_seconds()
    return next((unit for unit, _name in UNITS if 3 * unit <= turn), MINUTE)


@cache
def _zones() -> list[tuple[str, str]]:
    places = sorted(name for name in available_timezones() if "/" in name and "Etc/" not in name)
    return [(name, name.replace("_", " ")) for name in ("UTC", *places)]


def _graces() -> list[tuple[int, Any]]:
    lengths = (5 * MINUTE, HOUR, 6 * HOUR, 12 * HOUR, DAY)
    none = pgettext_lazy("grace period", "None")
    return [(0, none), *((seconds, seconds_title(seconds)) for seconds in lengths)]


class AnyChoice(forms.ChoiceField):
    """A browser may know its zone by a name that is not on offer. The game's options check it."""

    def valid_value(self, value: str) -> bool:
        return len(value) <= 64


class NewGame(forms.Form):
    name = forms.CharField(label=_("Name of the game"), max_length=LONGEST_NAME)
    person = forms.CharField(
        label=pgettext_lazy("diplomacy game", "Your name"), max_length=LONGEST_PERSON
    )
    pace = forms.ChoiceField(choices=[(each, each) for each in PACES], initial=Preset.CLUB)
    weekday = forms.TypedChoiceField(
        label=pgettext_lazy("deadline", "Day"), choices=WEEKDAYS, coerce=int, initial=6
    )
    hour = forms.TimeField(
        label=pgettext_lazy("deadline", "Hour"),
        initial="21:00",
        widget=forms.TimeInput({"type": "time"}),
    )
    time_zone = AnyChoice(label=pgettext_lazy("deadline", "Time zone"), choices=_zones)
    length = forms.IntegerField(label=_("A turn lasts"), min_value=1, max_value=365, initial=3)
    unit = forms.TypedChoiceField(
        label=pgettext_lazy("unit of time", "Unit"), choices=UNITS, coerce=int, initial=DAY
    )
    powers = forms.ChoiceField(
        label=pgettext_lazy("diplomacy game", "Powers"), choices=POWERS, initial=Powers.DRAWN
    )
    talks = forms.ChoiceField(
        label=pgettext_lazy("diplomacy game", "Talks"), choices=TALKS, initial=Talks.ALL
    )
    talks_in_builds = forms.BooleanField(label=_("Talks go on during builds"), required=False)
    anonymous = forms.BooleanField(label=_("Players are anonymous until the end"), required=False)
    ends_early = forms.BooleanField(
        label=_("A phase ends as soon as all are ready"), required=False, initial=True
    )
    grace_seconds = forms.TypedChoiceField(
        label=_("Grace period for missing orders"), choices=_graces, coerce=int, initial=0
    )
    missed_limit = forms.IntegerField(
        label=_("Missed turns before a seat opens"), min_value=1, max_value=10, initial=2
    )
    last_year = forms.IntegerField(
        label=_("Last year, if any"), min_value=FIRST_YEAR, max_value=2999, required=False
    )

    def clean(self) -> None:
        """A mistake in a hidden field could be neither seen nor mended, and does not matter."""
        for name, paces in PACES_OF_FIELD.items():
            if self.cleaned_data.get("pace") not in paces:
                self.errors.pop(name, None)

    def options(self) -> GameOptions:
        chosen = dict(self.cleaned_data)
        if chosen["pace"] == Preset.CUSTOM:
            turn = min(chosen["length"] * chosen["unit"], LONGEST_PHASE)
            chosen["turn_seconds"] = turn
            chosen["short_seconds"] = min(turn, max(turn // 3, 5 * MINUTE), DAY)
        if chosen["anonymous"]:
            chosen["powers"] = Powers.DRAWN
        return GameOptions(**chosen)
