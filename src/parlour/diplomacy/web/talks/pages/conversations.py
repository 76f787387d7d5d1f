"""The conversations, as the page lists them."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.web.play import log, wording
from parlour.diplomacy.web.play.models import Status, Talks
from parlour.diplomacy.web.talks.actions.deals import can_deal
from parlour.diplomacy.web.talks.conversation_names import (
    MASTER,
    PUBLIC,
    conversation_of,
    members_of,
    partner_in,
)
from parlour.diplomacy.web.talks.models import Message, Opening, Thread
from parlour.diplomacy.web.talks.page_data import (
    Conversation,
    ConversationList,
    OpeningState,
    PlayerChange,
    Preview,
)
from parlour.diplomacy.web.talks.visibility import Reader
from parlour.diplomacy.web.talks.wording import status_title, text_of

PREVIEW = 80


def conversation_list(reader: Reader) -> ConversationList:
    """The public board, then the liveliest first, then those in which nothing was said yet."""
    game = reader.game
    if game.status == Status.FORMING:
        return {"conversations": [], "changes": []}
    has_board = game.talks != Talks.NONE and not game.practice
    found: dict[str, Thread | None] = {PUBLIC: None} if has_board else {}
    found |= reader.threads()
    for name in _on_offer(reader):
        found.setdefault(name, None)
    records, consents = _records(reader), _consents(reader)
    lines = [_line(reader, name, thread) for name, thread in found.items()]
    for line in lines:
        line["record"] = records.get(line["name"], "")
        if consents is not None and line["last"]:
            line["opening"] = _opening(reader, line["name"], consents)
    return {"conversations": lines, "changes": _player_changes(reader)}


def _on_offer(reader: Reader) -> list[str]:
    game, power = reader.game, reader.viewer.power
    if power is None:
        return []
    others: list[str] = [*game.phase.position.variant.powers] if game.talks == Talks.ALL else []
    if not reader.viewer.is_master:
        others.append(MASTER)
    return [conversation_of([power, other]) for other in others if other != power]


def _line(reader: Reader, name: str, thread: Thread | None) -> Conversation:
    game, viewer = reader.game, reader.viewer
    others = {
        each: game.seat_of(each) for each in members_of(name) if each not in (viewer.power, MASTER)
    }
    last = thread.last if thread else None
    if name == PUBLIC and last is None:
        last = reader.last_public_message()
    if last and reader.has_muted(last):
        last = reader.last_message(name)
    partner = partner_in(name, viewer.power)
    is_moving = game.status == Status.PLAYING and game.phase.position.phase.stage is Stage.MOVEMENT
    parties = [viewer.power or "", partner] if partner and is_moving else []
    return {
        "name": name,
        "names": ", ".join(filter(None, map(viewer.name_at, others.values()))),
        "bots": [power for power, seat in others.items() if seat and seat.bot],
        "vacant": [power for power, seat in others.items() if seat is None],
        "unread": thread.unread if thread else 0,
        "last": _preview(reader, last) if last else None,
        "mayDeal": bool(parties) and all(can_deal(game, each) for each in parties),
        "record": "",
        "opening": None,
    }


def _preview(reader: Reader, last: Message) -> Preview:
    if last.deal:
        text = status_title(last.deal.status_in(reader.game))
    elif last.removed:
        text = _("Removed by the game master.")
    else:
        text = text_of(last)[:PREVIEW] or pgettext("diplomacy talks", "Plan")
    return {"id": last.key, "from": last.power, "text": text, "sent": last.sent}


def _records(reader: Reader) -> dict[str, str]:
    """By conversation."""
    if reader.seat is None or reader.game.talks != Talks.ALL:
        return {}
    made, own, theirs = Counter[str](), Counter[str](), Counter[str]()
    for name, kept in reader.settled_deals():
        made[name] += 1
        own[name] += kept[reader.seat.power]
        theirs[name] += kept[partner_in(name, reader.seat.power)]
    sentence = _("Deals kept: you %(own)d/%(made)d, %(power)s %(theirs)d/%(made)d")
    return {
        name: sentence
        % {
            "own": own[name],
            "theirs": theirs[name],
            "made": count,
            "power": wording.power_title(partner_in(name, reader.seat.power) or ""),
        }
        for name, count in made.items()
    }


def _consents(reader: Reader) -> set[tuple[str, int]] | None:
    """Each conversation and seat that agreed to open it. None while that is not possible."""
    if reader.game.status != Status.ENDED or reader.seat is None:
        return None
    return set(Opening.objects.filter(seat__game=reader.game).values_list("conversation", "seat"))


def _opening(reader: Reader, name: str, consents: set[tuple[str, int]]) -> OpeningState | None:
    members = members_of(name)
    if not members or MASTER in members:
        return None
    people = [each for each in reader.game.held_seats if each.person_id and each.power in members]
    awaited = [each.power for each in people if (name, each.pk) not in consents]
    if not awaited:
        text = _("This conversation is shown in the replay.")
    elif len(awaited) < len(people):
        text = _("To show it in the replay, still to agree: %(powers)s.")
    else:
        text = _("If all its members agree, anyone who sees the game can read this in the replay.")
    return {
        "agreed": reader.viewer.power not in awaited,
        "text": text % {"powers": wording.powers_title(awaited)},
    }


def _player_changes(reader: Reader) -> list[PlayerChange]:
    sentences = {
        "joined": _("%(power)s: a new player from here on"),
        "returned": _("%(power)s: a former player is back from here on"),
        "bot": _("%(power)s: a bot from here on"),
    }
    return [
        {
            "power": power,
            "at": entry.at,
            "text": sentences[log.told_as(entry)] % {"power": wording.power_title(power)},
        }
        for entry in reader.viewer.player_changes()
        for power in entry.facts["powers"]
    ]
