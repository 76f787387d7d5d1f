"""The messages of one conversation, or of the lobby, as the page shows them."""

from uuid import UUID

from django.utils.translation import gettext as _

from parlour.diplomacy.web.play import wording
from parlour.diplomacy.web.talks.actions.unread import mark_read
from parlour.diplomacy.web.talks.conversation_names import LOBBY
from parlour.diplomacy.web.talks.models import Message
from parlour.diplomacy.web.talks.page_data import (
    LobbyLine,
    MessagePage,
    PageMessage,
)
from parlour.diplomacy.web.talks.visibility import PAGE, Reader
from parlour.diplomacy.web.talks.wording import text_of

LOBBY_LINES = 200


def conversation_page(
    reader: Reader, name: str, before: UUID | None, after: UUID | None, *, seen: bool
) -> MessagePage:
    """The latest messages that fit, oldest first. With `seen`, the reader has them in sight."""
    oldest_held, held = (reader.message(key) if key else None for key in (before, after))
    found = reader.latest_messages(name, before=oldest_held, after=held)
    if seen and (last := found[0] if found else held or _last_if_muted(reader, name)):
        mark_read(reader, last)
    shown = [_message(reader, each) for each in reversed(found[:PAGE])]
    return {"messages": shown, "more": len(found) > PAGE}


def _last_if_muted(reader: Reader, name: str) -> Message | None:
    """A conversation may have nothing to show, and still count as unread."""
    thread = reader.threads().get(name)
    return thread.last if thread else None


def _message(reader: Reader, message: Message) -> PageMessage:
    return {
        "id": message.key,
        "from": message.power,
        "mine": reader.wrote(message),
        "text": text_of(message),
        "sent": message.sent,
        "phase": wording.phase_title(message.phase.code),
        "hasPlan": bool(message.plan or message.deal),
        "removed": message.removed,
        "mayReport": may_report(reader, message),
    }


def may_report(reader: Reader, message: Message) -> bool:
    """Muting the game master of an anonymous game would show which power is theirs."""
    if not (reader.viewer.is_member and message.author_id) or reader.wrote(message):
        return False
    if message.conversation == LOBBY:
        as_master = message.author_id == reader.game.master_id
    else:
        as_master = not message.power
    return not message.removed and not (reader.game.anonymous and as_master)


def lobby_lines(reader: Reader) -> list[LobbyLine]:
    latest = reader.lobby_messages().order_by("-pk")[:LOBBY_LINES]
    return [
        {
            "id": each.key,
            "name": reader.lobby_name(each) or _unnamed(reader, each),
            "mine": reader.wrote(each),
            "text": each.text,
            "sent": each.sent,
            "removed": each.removed,
            "mayReport": may_report(reader, each),
        }
        for each in reversed(latest)
    ]


def _unnamed(reader: Reader, message: Message) -> str:
    return wording.power_title("") if message.author_id == reader.game.master_id else _("A player")
