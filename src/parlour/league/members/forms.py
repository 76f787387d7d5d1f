from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from parlour.backgammon.rules import LONGEST_MATCH
from parlour.backgammon.web.wording import lengths
from parlour.club.moderation.models import LONGEST_REASON
from parlour.club.results.models import GameName
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.pages.forms import PACES
from parlour.league.views import NamedForm


def length_field(shortest: int = 1) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=pgettext_lazy("backgammon", "Length"),
        choices=lambda: lengths()[shortest:],
        coerce=int,
        initial=5,
    )


def pace_field(*presets: Preset) -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Pace"), choices=[(it.value, PACES[it][0]) for it in presets])


def rated_field() -> forms.BooleanField:
    label = _("Rated: the result is public, and counts between players with accounts")
    return forms.BooleanField(label=label, required=False, initial=True)


def watchable_field(*, initial: bool) -> forms.BooleanField:
    return forms.BooleanField(
        label=_("Anyone in the club may watch"), required=False, initial=initial
    )


class ChallengeForm(NamedForm):
    game = forms.ChoiceField(
        label=pgettext_lazy("which one", "Game"),
        choices=[
            (GameName.BACKGAMMON, GameName.BACKGAMMON.label),
            (GameName.DIPLOMACY, _("Diplomacy duel")),
        ],
    )
    length = length_field(shortest=0)
    pace = pace_field(Preset.DAILY, Preset.LIVE)
    rated = rated_field()
    watchable = watchable_field(initial=False)

    def terms(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "your_name"}


class MatchForm(NamedForm):
    length = length_field()
    # The last game may carry the winner past the length.
    own = forms.IntegerField(label=_("Your points"), min_value=0, max_value=4 * LONGEST_MATCH)
    theirs = forms.IntegerField(label=_("Their points"), min_value=0, max_value=4 * LONGEST_MATCH)


class ReportForm(forms.Form):
    reason = forms.CharField(
        label=_("What happened?"),
        required=False,
        widget=forms.Textarea({"rows": 4, "maxlength": LONGEST_REASON}),
    )
