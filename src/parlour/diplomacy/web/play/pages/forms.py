"""The form that creates a game."""

from datetime import datetime
from functools import cache
from math import ceil
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from parlour.club.models import LONGEST_NAME as LONGEST_PERSON
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play.house_rules.options import LONGEST_PHASE, GameOptions, known_zone
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.models import Game, Powers, Scoring, Talks
from parlour.diplomacy.web.play.models.game import LONGEST_NAME
from parlour.diplomacy.web.play.wording import seconds_title, variant_title

MINUTE, HOUR, DAY = 60, 3600, 86400
UNITS = [
    (DAY, pgettext_lazy("unit of time", "days")),
    (HOUR, pgettext_lazy("unit of time", "hours")),
    (MINUTE, pgettext_lazy("unit of time", "minutes")),
]
PACES = {
    Preset.CLUB: (_("A turn a week"), _("Ends on the same weekday, at the same hour.")),
    Preset.DAILY: (_("A turn a day"), _("Ends every day at the same hour.")),
    Preset.LIVE: (
        _("Live, in one evening"),
        _("15 minutes to negotiate, then 5 to finish orders."),
    ),
    Preset.CUSTOM: (_("Custom"), _("Each turn lasts as long as you say.")),
    Preset.UNTIMED: (_("No deadline"), _("A phase ends when all are ready.")),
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
    Talks.ALL: _("Private and public messages"),
    Talks.PUBLIC: _("Public messages only"),
    Talks.NONE: _("Gunboat (no messages)"),
}
POWERS = {
    Powers.DRAWN: _("Powers are assigned at random"),
    Powers.CHOSEN: _("Players choose a power"),
}
SCORINGS = {
    Scoring.DRAW_SIZE: _("Draw size: equal shares"),
    Scoring.SUM_OF_SQUARES: _("Sum of squares of the centres"),
}
STARTS = {
    "full": _("When all the seats are taken"),
    "master": _("When I start it"),
    "time": _("At a set time"),
}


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


def _variants() -> list[tuple[str, str]]:
    return [(variant, variant_title(variant)) for variant in Variant]


class AnyChoice(forms.ChoiceField):
    """A browser may know its zone by a name that is not on offer. The game's options check it."""

    def valid_value(self, value: str) -> bool:
        return len(value) <= 64


def _option(name: str, label: object = None, choices: Any = None, **more: Any) -> forms.Field:
    """The field for one of `GameOptions`, with the bounds and the default that it declares."""
    declared = GameOptions.model_fields[name]
    given = {"label": label, "initial": declared.default, **more}
    if choices:
        return forms.ChoiceField(choices=choices, **given)
    if declared.annotation is bool:
        return forms.BooleanField(required=False, **given)
    least, most = declared.metadata
    required = declared.default is not None
    return forms.IntegerField(min_value=least.ge, max_value=most.le, required=required, **given)


class NewGame(forms.Form):
    name = forms.CharField(label=_("Name of the game"), max_length=LONGEST_NAME)
    person = forms.CharField(
        label=pgettext_lazy("diplomacy game", "Your name"), max_length=LONGEST_PERSON
    )
    variant = _option("variant", _("How many will play?"), _variants, required=False)
    pace = _option("pace", choices=[(each, each) for each in PACES])
    weekday = _option("weekday", pgettext_lazy("deadline", "Day"), WEEKDAYS)
    hour = forms.TimeField(
        label=pgettext_lazy("deadline", "Time"),
        initial=GameOptions.model_fields["hour"].default,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
    )
    time_zone = AnyChoice(label=pgettext_lazy("deadline", "Time zone"), choices=_zones)
    length = forms.IntegerField(label=_("A turn lasts"), min_value=1, max_value=365, initial=3)
    unit = forms.TypedChoiceField(
        label=pgettext_lazy("unit of time", "Unit"), choices=UNITS, coerce=int, initial=DAY
    )
    powers = _option(
        "powers", pgettext_lazy("diplomacy game", "Powers"), POWERS, initial=Powers.DRAWN
    )
    talks = _option("talks", pgettext_lazy("diplomacy game", "Messages"), TALKS)
    talks_in_builds = _option("talks_in_builds", _("Allow messages during builds"))
    bots_talk = _option("bots_talk", _("Bots negotiate, if any take a seat"), initial=True)
    anonymous = _option("anonymous", _("Players are anonymous until the end"))
    ends_early = _option("ends_early", _("A phase ends as soon as all are ready"))
    grace_seconds = _option("grace_seconds", _("Grace period for missing orders"), _graces)
    missed_limit = _option("missed_limit", _("Missed turns before a seat opens"))
    last_year = _option("last_year", _("Last year, if any"))
    scoring = _option("scoring", pgettext_lazy("diplomacy game", "Score"), SCORINGS, required=False)
    starts = forms.ChoiceField(label=_("The game begins"), choices=STARTS, required=False)
    start_day = forms.DateField(
        label=pgettext_lazy("deadline", "Day"),
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    start_hour = forms.TimeField(
        label=pgettext_lazy("deadline", "Time"),
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
    )
    listed = _option("listed", _("Offer the free seats to the whole club"))
    watchable = _option("watchable", _("Anyone at the club can watch"))
    rated = _option("rated", _("It counts for the club’s ratings"))

    def clean(self) -> None:
        """A mistake in a hidden field could be neither seen nor mended, and does not matter."""
        for name, paces in PACES_OF_FIELD.items():
            if self.cleaned_data.get("pace") not in paces:
                self.errors.pop(name, None)
        for name in ("start_day", "start_hour"):
            if self.cleaned_data.get("starts") != "time":
                self.errors.pop(name, None)
            elif self.cleaned_data.get(name) is None and name not in self.errors:
                self.add_error(name, _("Say when the game begins."))

    def options(self) -> GameOptions:
        chosen = {name: value for name, value in self.cleaned_data.items() if value != ""}
        starts = chosen.get("starts", "full")
        chosen["starts_when_full"] = starts == "full"
        if starts == "time":
            zone = ZoneInfo(known_zone(chosen.get("time_zone", "UTC")))
            chosen["start_at"] = datetime.combine(chosen["start_day"], chosen["start_hour"], zone)
        if chosen["pace"] == Preset.CUSTOM:
            turn = min(chosen["length"] * chosen["unit"], LONGEST_PHASE)
            chosen["turn_seconds"] = turn
            chosen["short_seconds"] = min(turn, max(turn // 3, 5 * MINUTE), DAY)
        if chosen["anonymous"]:
            chosen["powers"] = Powers.DRAWN
        return GameOptions(**chosen)


def as_chosen(game: Game) -> dict[str, Any]:
    """What the form held when this game was made, to change its rules from."""
    chosen = {name: getattr(game, name) for name in NewGame.base_fields if hasattr(game, name)}
    chosen |= {
        "person": game.master.name,
        "pace": game.preset,
        "grace_seconds": int(game.grace.total_seconds()),
        "starts": "full" if game.starts_when_full else "master",
    }
    if game.preset == Preset.CUSTOM:
        turn = game.turn_length.total_seconds()
        unit = next((unit for unit, _name in UNITS if turn % unit == 0), MINUTE)
        chosen |= {"length": ceil(turn / unit), "unit": unit}
    if game.start_at and game.start_at <= timezone.now():
        chosen["starts"] = "full"
    elif game.start_at:
        start = game.start_at.astimezone(ZoneInfo(game.time_zone))
        chosen |= {"starts": "time", "start_day": start.date(), "start_hour": start.time()}
    return chosen
