from django import template

from parlour.diplomacy.rules.board import Power

register = template.Library()


@register.inclusion_tag("bots/alone.html")
def play_alone() -> dict[str, object]:
    return {"powers": list(Power)}
