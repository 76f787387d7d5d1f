"""More time for the phase in play, at the game master's word."""

from datetime import timedelta

from django.utils.translation import gettext as _

from parlour.club.refusals import Conflict, Refusal
from parlour.diplomacy.web.play import log, notices
from parlour.diplomacy.web.play.actions import clock
from parlour.diplomacy.web.play.house_rules.pace import WEEK
from parlour.diplomacy.web.play.models import Act, Game

LONGEST_WAIT = 104 * WEEK


def extend_deadline(game: Game, seconds: int) -> None:
    deadline, left = game.phase.deadline, clock.time_left(game)
    if deadline is None or left is None:
        raise Conflict("no_deadline", _("This game has no deadlines."))
    more = timedelta(seconds=seconds)
    if seconds <= 0 or left + more > LONGEST_WAIT:
        raise Refusal("bad_extension", _("Say how much time to add, two years at most."))
    clock.move_deadline(game, deadline + more)
    notices.news(game, log.record(game, Act.EXTEND, seconds=seconds))
