"""The form on which a person says what may reach them, how and when."""

from datetime import time
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlour.club.notices.models import Kind, Preferences

_REGIONS = {"Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"}
_NIGHT = time(23), time(8)


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def _clock_field(label: Any) -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, format="%H:%M")
    return forms.TimeField(label=label, required=False, widget=widget)


class ChoicesForm(forms.Form):
    push = forms.MultipleChoiceField(choices=Kind.choices, required=False)
    mail = forms.MultipleChoiceField(choices=Kind.choices, required=False)
    quiet = forms.BooleanField(required=False)
    quiet_from = _clock_field(gettext_lazy("Quiet from"))
    quiet_until = _clock_field(gettext_lazy("Quiet until"))
    reminders_break_quiet = forms.BooleanField(required=False)
    time_zone = forms.ChoiceField(label=gettext_lazy("My time zone"))

    def __init__(self, data: Any, preferences: Preferences, *, with_mail: bool) -> None:
        initial = {
            "push": [kind for kind in Kind.values if kind not in preferences.no_push],
            "mail": [kind for kind in Kind.values if kind not in preferences.no_mail],
            "quiet": preferences.quiet_from is not None,
            "quiet_from": preferences.quiet_from or _NIGHT[0],
            "quiet_until": preferences.quiet_until or _NIGHT[1],
            "reminders_break_quiet": preferences.reminders_break_quiet,
            "time_zone": preferences.zone.key,
        }
        super().__init__(data, initial=initial)
        self.preferences, self.with_mail = preferences, with_mail
        zones = {name for name in known_zones() if name.split("/")[0] in _REGIONS}
        self.fields["time_zone"].choices = [  # type: ignore[attr-defined]
            (name, name.replace("_", " ").replace("/", " / "))
            for name in sorted({*zones, "UTC", preferences.zone.key})
        ]

    def clean(self) -> None:
        chosen = self.cleaned_data
        start, end = chosen.get("quiet_from"), chosen.get("quiet_until")
        if chosen["quiet"] and (start is None or end is None or start == end):
            raise forms.ValidationError(_("Quiet hours need a start and a different end."))

    def save(self) -> None:
        chosen = self.cleaned_data
        changes = {
            "no_push": [kind for kind in Kind.values if kind not in chosen["push"]],
            "quiet_from": chosen["quiet_from"] if chosen["quiet"] else None,
            "quiet_until": chosen["quiet_until"] if chosen["quiet"] else None,
            "reminders_break_quiet": chosen["reminders_break_quiet"],
            "time_zone": chosen["time_zone"],
        }
        if self.with_mail:
            changes["no_mail"] = [kind for kind in Kind.values if kind not in chosen["mail"]]
        Preferences.objects.update_or_create(person=self.preferences.person, defaults=changes)
