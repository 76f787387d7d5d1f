"""A game's options, as sentences for those who are about to join or are playing."""

from collections.abc import Iterator
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from parlour.club.people import reading_language
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.models import Game, Powers, Scoring, Status, Talks
from parlour.diplomacy.web.play.wording import duration, powers_title


def house_rules(game: Game) -> list[str]:
    return [
        *_pace(game),
        *_variant(game),
        *_seating_and_talks(game),
        _scoring(game),
        *publicity(game),
    ]


def start_rule(game: Game) -> str:
    if game.start_at and game.start_at > timezone.now():
        return _("If all the seats are taken, the game begins at:")
    if game.start_at or game.starts_when_full:
        return _("The game begins when all the seats are taken.")
    return _("The game master starts the game.")


def publicity(game: Game) -> list[str]:
    """What someone must know before they sit down."""
    sentences = {
        _("Anyone at the club can watch. Spectators see no secret."): game.watchable,
        _("This game counts for the club’s ratings, if all its players have accounts."): game.rated,
        _("Its free seats are offered to the whole club."): game.listed,
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def _variant(game: Game) -> Iterator[str]:
    variant = Variant(game.variant)
    if variant.in_disorder:
        yield _(
            "In civil disorder: %(powers)s. These units hold, can be supported, "
            "and disband when dislodged."
        ) % {"powers": powers_title(variant.in_disorder)}
    elif variant.is_duel:
        sentence = _("A duel: %(powers)s. The other powers’ centres are neutral.")
        yield sentence % {"powers": powers_title(variant.powers)}


def _scoring(game: Game) -> str:
    if game.scoring == Scoring.SUM_OF_SQUARES:
        return _(
            "A victory scores 100. Otherwise 100 are shared by the square of each power’s centres."
        )
    return _("A victory scores 100. A draw shares them equally.")


def _pace(game: Game) -> Iterator[str]:
    if game.preset == Preset.UNTIMED:
        yield _("This game has no deadlines.")
        return
    yield {
        Preset.CLUB: _("A turn a week, ending on %(day)s at %(hour)s (%(zone)s)."),
        Preset.DAILY: _("A turn a day, ending at %(hour)s (%(zone)s)."),
        Preset.LIVE: _("Live: 15 minutes to negotiate (30 in the first turn), then 5 for orders."),
        Preset.CUSTOM: _("A turn lasts %(time)s."),
    }[Preset(game.preset)] % {
        "day": WEEKDAYS[game.weekday],
        "hour": f"{game.hour:%H:%M}",
        "zone": _zone_title(game.time_zone),
        "time": duration(game.turn_length),
    }
    yield _("Retreats and builds last %(time)s each.") % {"time": duration(game.short_length)}
    yield (
        _("A phase ends early when all who have orders to give are ready.")
        if game.ends_early
        else _("A phase always runs to its deadline.")
    )
    if game.grace:
        sentence = _("Missing orders are given a grace period of up to %(time)s.")
        yield sentence % {"time": duration(game.grace)}
    yield ngettext(
        "After %(count)d missed turn, a seat opens for a replacement.",
        "After %(count)d missed turns in a row, a seat opens for a replacement.",
        game.missed_limit,
    ) % {"count": game.missed_limit}


def _zone_title(zone: str) -> str:
    """Its city, as the reader's language spells it."""
    if "/" not in zone or zone.startswith("Etc/"):
        return zone
    city = get_timezone_location(ZoneInfo(zone), reading_language(), return_city=True)
    return _("%(city)s time") % {"city": city}


def _seating_and_talks(game: Game) -> Iterator[str]:
    if game.powers == Powers.DRAWN and game.status == Status.FORMING:
        yield _("Powers are assigned at random when the game begins.")
    if game.anonymous:
        yield _("Nobody knows who plays which power until the end.")
    if game.talks == Talks.NONE:
        yield _("This is a gunboat game: no messages.")
    elif game.talks_in_builds:
        yield _("No messages during retreats.")
    else:
        yield _("No messages during retreats and builds.")
    if game.talks == Talks.PUBLIC:
        yield _("This game has public messages only.")
    if game.bots_talk and game.talks == Talks.ALL and any(seat.bot for seat in game.held_seats):
        yield _("The bots offer and answer deals.")
    if game.last_year:
        yield _("The game ends after the fall of %(year)d at the latest.") % {
            "year": game.last_year
        }
