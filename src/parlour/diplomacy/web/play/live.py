"""Word to a game's open pages. An event says what to fetch again, and holds no secret."""

from collections.abc import Iterable

from parlour.club.events import channel
from parlour.diplomacy.web.play.models import Game, Seat
from parlour.diplomacy.web.play.visibility import may_watch

GAMES = channel("diplomacy", may_watch)


def game_changed(game: Game) -> None:
    GAMES.publish(game.pk, {"type": "game"})


def sheet_changed(game: Game, seat: Seat | None, *, progressed: bool) -> None:
    """Others hear only when a sheet comes in or gets ready, and in an anonymous game never."""
    if progressed and not game.anonymous:
        game_changed(game)
    elif seat and seat.person_id:
        GAMES.publish(game.pk, {"type": "game"}, to=[seat.person_id])


def conversation_changed(game: Game, conversation: str, readers: Iterable[int]) -> None:
    GAMES.publish(game.pk, {"type": "talks", "conversation": conversation}, to=readers)
