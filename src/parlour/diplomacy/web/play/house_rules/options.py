"""What the creator of a game may choose. Each option's type, bounds and default are here."""

from datetime import time, timedelta
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _
from ninja import Field, Schema
from pydantic import AwareDatetime, WithJsonSchema

from parlour.club.people import reading_language
from parlour.club.refusals import Refusal
from parlour.club.typed_text import checked_line
from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.phase import FIRST_YEAR
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play.house_rules.pace import LENGTHS, Preset
from parlour.diplomacy.web.play.models import Game, Powers, Scoring, Talks
from parlour.diplomacy.web.play.models.game import LONGEST_NAME
from parlour.diplomacy.web.refusals import refusing

SHORTEST_PHASE = 5
LONGEST_PHASE = 366 * 24 * 3600


StartPosition = Annotated[dict[str, Any], WithJsonSchema({"type": "object"})]


class GameOptions(Schema):
    name: str
    pace: Preset = Preset.CLUB
    turn_seconds: float | None = Field(
        None, ge=SHORTEST_PHASE, le=LONGEST_PHASE, description="Sets every phase."
    )
    short_seconds: float | None = Field(
        None, ge=SHORTEST_PHASE, le=LONGEST_PHASE, description="Sets retreats and builds."
    )
    time_zone: str = Field("UTC", max_length=64)
    weekday: int = Field(6, ge=0, le=6, description="Monday is 0.")
    hour: time = time(21)
    ends_early: bool = True
    grace_seconds: int = Field(0, ge=0, le=LONGEST_PHASE)
    missed_limit: int = Field(2, ge=1, le=10)
    last_year: int | None = Field(None, ge=FIRST_YEAR, le=2999)
    powers: Powers | None = None
    anonymous: bool = False
    talks: Talks = Talks.ALL
    talks_in_builds: bool = False
    bots_talk: bool = Field(False, description="Bots offer and answer deals.")
    variant: Variant = Variant.STANDARD
    start: StartPosition | None = Field(None, description="The position to begin from.")
    scoring: Scoring = Scoring.DRAW_SIZE
    starts_when_full: bool = Field(True, description="If false, the game master starts it.")
    start_at: AwareDatetime | None = Field(None, description="It begins then, or once full.")
    listed: bool = Field(False, description="The club's room shows its free seats.")
    watchable: bool = False
    rated: bool = False


def game_fields(options: GameOptions) -> dict[str, Any]:
    """The options as a game stores them. Those that cannot go together are refused."""
    if options.anonymous and options.powers is Powers.CHOSEN:
        message = _("An anonymous game draws its powers: choosing would show who took which.")
        raise Refusal("anonymous_choice", message)
    as_given = options.model_dump(include={field.name for field in Game._meta.fields})
    pace = _pace_fields(options)
    return {
        **as_given,
        **pace,
        "name": checked_line(options.name, LONGEST_NAME, empty=_("Give the game a name.")),
        **_start_fields(options),
        "time_zone": known_zone(options.time_zone),
        "hour": time(options.hour.hour, options.hour.minute),
        "grace": timedelta(seconds=options.grace_seconds),
        "ends_early": options.ends_early or pace["preset"] is Preset.UNTIMED,
        "powers": options.powers or (Powers.DRAWN if options.anonymous else Powers.CHOSEN),
    }


def given_start(options: GameOptions) -> Position | None:
    """A position that names no variant takes the game's."""
    if options.start is None:
        return None
    with refusing("bad_start", reading_language()):
        return position_from_data({"variant": options.variant.value, **options.start})


def must_be_playable(start: Position, options: GameOptions) -> None:
    if options.variant not in {Variant.STANDARD, start.variant}:
        raise Refusal("bad_start", _("This position belongs to another variant."))
    if start.winner:
        raise Refusal("bad_start", _("A power has already won in this position."))
    if not start.survivors or not powers_to_order(start):
        raise Refusal("bad_start", _("Nobody has anything to order in this position."))
    if options.last_year and start.phase.last_year_counted >= options.last_year:
        raise Refusal("bad_start", _("This position comes after the game’s last year."))
    if options.rated:
        raise Refusal("not_rated", _("A game that starts from a given position cannot be rated."))


def _start_fields(options: GameOptions) -> dict[str, Any]:
    if options.start_at is None:
        return {}
    if not 0 < (options.start_at - timezone.now()).total_seconds() <= LONGEST_PHASE:
        raise Refusal("bad_start_time", _("Choose a start within the coming year."))
    return {"starts_when_full": False}


def _pace_fields(options: GameOptions) -> dict[str, Any]:
    preset = options.pace
    if options.turn_seconds:
        preset = Preset.CUSTOM
        turn = short = timedelta(seconds=options.turn_seconds)
    elif preset is Preset.CUSTOM:
        raise Refusal("no_length", _("Say how long a turn lasts."))
    else:
        turn, short = LENGTHS[preset]
    if options.short_seconds:
        short = timedelta(seconds=options.short_seconds)
    if preset in {Preset.CLUB, Preset.DAILY} and 4 * short >= turn:
        message = _("Retreats and builds must each last less than a quarter of a turn.")
        raise Refusal("long_short_phases", message)
    return {"preset": preset, "turn_length": turn, "short_length": short}


def known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        message = _("“%(zone)s” is not a time zone, such as Asia/Seoul.") % {"zone": name}
        raise Refusal("unknown_time_zone", message) from None
