"""What the talks add to a game's pages."""

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from parlour.diplomacy.web.play.actions.talk_time import why_closed
from parlour.diplomacy.web.play.models import GamePhase, Status
from parlour.diplomacy.web.play.visibility import Viewer
from parlour.diplomacy.web.play.wording import powers_title
from parlour.diplomacy.web.talks.actions.messages import LONGEST_MESSAGE
from parlour.diplomacy.web.talks.page_data import TalksSetup
from parlour.diplomacy.web.talks.pages.conversations import conversation_list
from parlour.diplomacy.web.talks.pages.replay import opened_talks, own_deals
from parlour.diplomacy.web.talks.pages.texts import page_texts
from parlour.diplomacy.web.talks.visibility import Reader


def talks_setup(viewer: Viewer) -> TalksSetup:
    return {
        "talks": viewer.game.talks,
        "longest": LONGEST_MESSAGE,
        "botsTalk": viewer.game.bots_talk,
        **conversation_list(Reader(viewer)),
        "texts": page_texts(),
    }


def present_parts(viewer: Viewer) -> dict[str, str]:
    game = viewer.game
    statements = Reader(viewer).statements_in(game.phase.turn)
    may_state = (
        viewer.power is not None
        and game.status == Status.PLAYING
        and not (game.practice or why_closed(game))
        and all(each.power != viewer.power or each.replaceable for each in statements)
    )
    return {
        "statements": _part("statements", statements=statements),
        "may-state": _part("may-state", may_state=may_state),
        "said": _part("said", talks=opened_talks(Reader(viewer), game.phase)),
    }


def past_parts(viewer: Viewer, phase: GamePhase) -> dict[str, str]:
    reader = Reader(viewer)
    return {
        "statements": _part("statements", statements=reader.statements_in(phase.turn)),
        "said": _part("said", deals=own_deals(reader, phase), talks=opened_talks(reader, phase)),
    }


def betrayal_lines(viewer: Viewer, phase: GamePhase) -> list[str]:
    """For the few lines that a player reads first."""
    deals = Reader(viewer).tested_deals(phase)
    broke = {power for deal in deals for power, did in (deal.kept or {}).items() if not did}
    rivals = powers_title(sorted(broke - {viewer.power}))
    return [_("Broke a deal with you: %(powers)s.") % {"powers": rivals}] if rivals else []


def _part(name: str, **context: object) -> str:
    return render_to_string(f"talks/{name}.html", context).strip()
