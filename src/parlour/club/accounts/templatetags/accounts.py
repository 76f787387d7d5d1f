from typing import Any

from django import template
from django.conf import settings

from parlour.club.accounts import chat_apps

register = template.Library()

DISMISSED_COOKIE = "parlour_stay"


@register.inclusion_tag("accounts/parts/chat_hint.html", takes_context=True)
def chat_app_hint(context: template.RequestContext) -> dict[str, Any]:
    request = context.request
    if not chat_apps.is_in_app(request) or DISMISSED_COOKIE in request.COOKIES:
        return {}
    here = request.get_full_path()
    return {
        "here": here,
        "user": getattr(request, "user", None),
        "exit": chat_apps.way_out(request, settings.PUBLIC_URL + here),
        "cookie": DISMISSED_COOKIE,
    }
