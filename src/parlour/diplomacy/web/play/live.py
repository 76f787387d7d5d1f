"""Word to a game's open pages. An event says what to fetch again, and holds no secret."""

from collections.abc import Iterable

from parlour.club.events import channel
from parlour.diplomacy.web.play.models import Game, Seat
from parlour.diplomacy.web.play.visibility import may_watch

GAMES = channel("diplomacy", may_watch)


def game_changed(game: Game) -> None:
    GAMES.publish(game.pk, {"type": "game"})


def sheet_changed(game: Game, seat: Seat | None, *, progressed: bool, revision: int = 0) -> None:
    """Others hear only when a sheet comes in or gets ready, and in an anonymous game never."""
    if progressed and not game.anonymous:
        game_changed(game)
    elif seat and seat.person_id:
        # Where only the text changed, the page that wrote this revision has nothing to fetch.
        only_text = {} if progressed else {"revision": revision}
        GAMES.publish(game.pk, {"type": "game", **only_text}, to=[seat.person_id])


def conversation_changed(game: Game, conversation: str, readers: Iterable[int]) -> None:
    GAMES.publish(game.pk, {"type": "talks", "conversation": conversation}, to=readers)


def conversation_read(game: Game, conversation: str, reader: int) -> None:
    event = {"type": "talks", "conversation": conversation, "read": True}
    GAMES.publish(game.pk, event, to=[reader])
