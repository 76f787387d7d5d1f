import json
from datetime import datetime

import segno
from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from parlour.club.people import visitor
from parlour.diplomacy.map.ownership import centre_mark
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.web.play import listing, wording
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.models import Game

register = template.Library()
register.filter("power_title", wording.power_title)
register.filter("variant_title", wording.variant_title)
register.filter("seats_taken", wording.seats_taken)
register.filter("phase_title", wording.phase_title)


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value)


@register.filter
def emblem(power: str) -> SafeString:
    disc = mark_safe(centre_mark(Power(power) if power else None))
    return format_html(
        '<svg class="emblem" viewBox="-12 -12 24 24" aria-hidden="true">{}</svg>', disc
    )


@register.filter
def next_fixed_hour(game: Game) -> datetime | None:
    is_fixed = game.preset in {Preset.CLUB, Preset.DAILY}
    return game.pace.fixed_hour_from(timezone.now()) if is_fixed else None


@register.filter
def qr_code(link: str) -> SafeString:
    code = segno.make_qr(link)
    return mark_safe(code.svg_inline(omitsize=True, border=3, dark="#2a2118", light="#fff"))


@register.inclusion_tag("play/games.html", takes_context=True)
def club_games(context: template.RequestContext) -> dict[str, object]:
    person = visitor(context.request)
    games = listing.own_lines(person) if person else []
    finished = listing.finished_lines(person) if person else []
    return {
        "games": games,
        "with_people": any(not each.viewer.game.practice for each in games),
        "with_practice": any(each.viewer.game.practice for each in [*games, *finished]),
        "finished": finished,
    }
