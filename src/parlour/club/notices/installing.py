"""What lets the club sit on a home screen: its manifest, its service worker, its offline page."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.club.identity.models import this_club
from parlour.club.people import reading_language

_PAPER = "#f4ecdc"
_FRAME_SCRIPTS = "frame actions dialogs dom elements forms keyboard menus request"
_OFFLINE_FILES = [
    "site/tokens.css",
    "site/base.css",
    "site/frame.css",
    "site/icon.svg",
    *(f"site/{name}.js" for name in _FRAME_SCRIPTS.split()),
    "notices/offline.css",
    "notices/offline.js",
]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"notices/{name}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for name, size, purpose in [
            ("icon-192", 192, "any"),
            ("icon-512", 512, "any"),
            ("icon-full", 512, "maskable"),
        ]
    ]
    if (club := this_club()).picture_digest:
        icons = [
            {"src": club.small_picture, "sizes": "192x192", "purpose": "any"},
            {"src": club.large_picture, "sizes": "512x512", "purpose": "any"},
        ]
    described = {
        "id": "/",
        "name": str(club),
        "description": club.welcome or _("The game club"),
        "lang": reading_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [{**icon, "type": "image/png"} for icon in icons],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, to cover every page. A new release or language changes its text."""
    club = {
        "cache": static("") + reading_language(),
        "offline": reverse("notices:offline"),
        "files": [static(name) for name in _OFFLINE_FILES],
        "icon": static("notices/icon-192.png"),
        "push": reverse("notices:push"),
        "badge": static("notices/badge.png"),
    }
    code = static("notices/service-worker.js")
    script = f"self.club = {json.dumps(club)};\nimportScripts('{code}');\n"
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    # Drawn without the request: the browser keeps it for whoever comes next.
    context = {"LANGUAGE_CODE": reading_language()}
    return HttpResponse(render_to_string("notices/offline.html", context))
