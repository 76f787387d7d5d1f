from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlour.club.models import LONGEST_NAME
from parlour.diplomacy.rules.phase import FIRST_YEAR
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.pages.forms import SCORINGS
from parlour.league.members.forms import length_field, pace_field, rated_field, watchable_field
from parlour.league.models import Format
from parlour.league.tournaments.rules.swiss import MOST_ROUNDS
from parlour.league.views import NamedForm

FURTHEST = timedelta(days=366)


class TournamentForm(NamedForm):
    name = forms.CharField(
        label=_("The event’s name"), widget=forms.TextInput({"maxlength": LONGEST_NAME})
    )
    starts = forms.DateTimeField(
        label=_("Date and time"),
        help_text=_("Leave it empty to start today. You start each round yourself."),
        required=False,
        widget=forms.TextInput({"type": "datetime-local"}),
    )
    time_zone = forms.CharField(required=False, max_length=64, widget=forms.HiddenInput)
    rounds = forms.TypedChoiceField(
        label=_("Rounds"),
        choices=[(0, _("Automatic")), *((it, it) for it in range(1, MOST_ROUNDS + 1))],
        coerce=int,
    )
    rated = rated_field()
    watchable = watchable_field(initial=True)

    def clean_time_zone(self) -> ZoneInfo:
        try:
            return ZoneInfo(self.cleaned_data["time_zone"] or "UTC")
        except (KeyError, ValueError, OSError):
            return ZoneInfo("UTC")

    def clean_starts(self) -> datetime | None:
        starts: datetime | None = self.cleaned_data["starts"]
        if starts and not -timedelta(days=1) < starts - timezone.now() < FURTHEST:
            raise forms.ValidationError(_("Choose a date in the coming year."))
        return starts

    def chosen(self) -> dict[str, Any]:
        """The tournament's fields. The time was typed in the organiser's own zone."""
        typed = self.cleaned_data
        zone = typed["time_zone"]
        starts = typed["starts"].replace(tzinfo=zone) if typed["starts"] else datetime.now(zone)
        return {
            "starts": starts,
            **{it: typed[it] for it in ("name", "rounds", "rated", "watchable")},
        }


class EveningForm(TournamentForm):
    format = forms.ChoiceField(
        label=_("Format"),
        choices=[
            (Format.SWISS, _("Swiss: nobody is out")),
            (Format.KNOCK_OUT, _("Knock-out: the loser is out")),
        ],
    )
    where = forms.ChoiceField(
        label=_("Where it is played"),
        choices=[
            ("here", _("Here, on phones")),
            ("clock", _("Here, with clocks")),
            ("real", _("On real boards")),
        ],
    )
    length = length_field()
    field_order = ["your_name", "name", "format", "where", "length", "rounds"]

    def chosen(self) -> dict[str, Any]:
        typed, common = self.cleaned_data, super().chosen()
        is_real = typed["where"] == "real"
        return common | {
            "format": typed["format"],
            "length": typed["length"],
            "real_boards": is_real,
            "clock": typed["where"] == "clock",
            "watchable": common["watchable"] and not is_real,
        }


class SeasonForm(TournamentForm):
    pace = pace_field(Preset.CLUB, Preset.DAILY, Preset.LIVE)
    scoring = forms.ChoiceField(label=_("Scoring"), choices=list(SCORINGS.items()))
    last_year = forms.IntegerField(
        label=_("Last year of each game"),
        min_value=FIRST_YEAR,
        max_value=2999,
        initial=1907,
        required=False,
    )
    field_order = ["your_name", "name", "rounds", "pace", "scoring", "last_year"]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["starts"].help_text = _(
            "Weekly or daily turns end at this hour. Leave it empty to start today."
        )

    def chosen(self) -> dict[str, Any]:
        typed, common = self.cleaned_data, super().chosen()
        starts = common["starts"]
        options = {name: typed[name] for name in ("pace", "scoring", "last_year")}
        options |= {
            "time_zone": typed["time_zone"].key,
            "weekday": starts.weekday(),
            "hour": f"{starts:%H:%M}",
        }
        return common | {"format": Format.SEASON, "game_options": options}


class NameOnlyForm(forms.Form):
    name = forms.CharField(
        label=_("Add a player who has no phone"),
        widget=forms.TextInput({"maxlength": LONGEST_NAME}),
    )
