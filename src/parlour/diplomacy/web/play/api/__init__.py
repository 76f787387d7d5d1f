"""The Diplomacy routes of the public API."""

from ninja import Router

from parlour.diplomacy.web.play.api import calls, games, master, orders, talks

router = Router(tags=["diplomacy"])
for part in (games, orders, talks, master, calls):
    router.add_router("", part.router)
