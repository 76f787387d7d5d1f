"""What was said and promised in a phase, to be shown beside what was done."""

from dataclasses import dataclass
from itertools import groupby

from parlour.diplomacy.web.play.models import GamePhase, Status
from parlour.diplomacy.web.talks import wording
from parlour.diplomacy.web.talks.conversation_names import PUBLIC, members_of
from parlour.diplomacy.web.talks.models import Message
from parlour.diplomacy.web.talks.page_data import Side
from parlour.diplomacy.web.talks.pages.cards import sides_of
from parlour.diplomacy.web.talks.visibility import Reader

MOST_SHOWN = 300


@dataclass(frozen=True)
class Said:
    power: str
    text: str
    deal: str
    reason: str
    sides: list[Side]


def own_deals(reader: Reader, phase: GamePhase) -> list[list[Side]]:
    """The reader's deals that this phase put to the test."""
    return [sides_of(offer.message, phase) for offer in reader.tested_deals(phase)]


def opened_talks(reader: Reader, phase: GamePhase) -> list[tuple[list[str], list[Said]]]:
    """After the end, each conversation's members and what they said. The public one has none."""
    if reader.game.status != Status.ENDED:
        return []
    messages = reader.opened_messages() | reader.messages().filter(
        conversation=PUBLIC, removed=False
    )
    of_phase = messages.filter(phase__code=phase.code).select_related(
        "offer__author", "offer__addressee"
    )
    shown = of_phase.order_by("conversation", "pk")[:MOST_SHOWN]
    return [
        (members_of(name), [_said(reader, each, phase) for each in said])
        for name, said in groupby(shown, key=lambda each: each.conversation)
    ]


def _said(reader: Reader, message: Message, phase: GamePhase) -> Said:
    offer = message.deal
    return Said(
        power=message.power,
        text=wording.text_of(message),
        deal=wording.status_title(offer.status_in(reader.game)) if offer else "",
        reason=wording.bots_reason(offer) if offer else "",
        sides=sides_of(message, phase),
    )
