from pathlib import Path

from django import template
from django.urls import reverse

from parlour.club.people import reading_language
from parlour.diplomacy.web.atlas import atlas_digest

register = template.Library()

_STATIC = Path(__file__).parents[1] / "static"
# A browser would otherwise find these one import at a time.
_MODULES = sorted(
    path.relative_to(_STATIC).as_posix()
    for path in _STATIC.rglob("*.js")
    if path.name != "page-data.js"
)


@register.inclusion_tag("diplomacy/assets.html")
def map_assets() -> dict[str, object]:
    return {
        "atlas": _map_file("diplomacy_atlas"),
        "names": _map_file("diplomacy_names"),
        "modules": _MODULES,
    }


@register.simple_tag
def map_poster() -> str:
    return _map_file("diplomacy_poster")


def _map_file(route: str) -> str:
    language = reading_language()
    return reverse(route, kwargs={"language": language, "digest": atlas_digest(language)})
