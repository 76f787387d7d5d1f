from typing import Any

from django import template

from parlour.club.notices.actions import BELL
from parlour.club.notices.models import Preferences
from parlour.club.people import visitor

register = template.Library()


@register.inclusion_tag("notices/bell.html", takes_context=True)
def bell(context: template.RequestContext) -> dict[str, Any]:
    # A request that is turned away early has no `user` yet.
    person = hasattr(context.request, "user") and visitor(context.request)
    if not person:
        return {}
    return {
        "stream": BELL.url("mine"),
        "unread": person.notices.filter(read=False).count(),
        "zone_is_unknown": not Preferences.of(person).time_zone,
    }
