"""When the house rules let the powers talk."""

from django.utils.translation import gettext as _

from parlour.club.refusals import Conflict
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.web.play.actions import clock
from parlour.diplomacy.web.play.house_rules.pace import LIVE_WRITING
from parlour.diplomacy.web.play.models import Game, Status, Talks


def why_closed(game: Game) -> str | None:
    """Why no message can be sent now, if none can."""
    if game.talks == Talks.NONE:
        return _("This is a gunboat game: no messages.")
    if game.status != Status.PLAYING:
        return _("Messages open when the game begins.") if game.status == Status.FORMING else None
    phase = game.phase.position.phase
    if phase.stage is Stage.RETREATS:
        return _("No messages during retreats. You can write again after them.")
    if phase.stage is Stage.ADJUSTMENTS and not game.talks_in_builds:
        return _("No messages during builds. You can write again in the spring.")
    if game.pace.talks_close(phase, game.phase.deadline):
        left = clock.time_left(game)
        if game.phase.late or (left is not None and left <= LIVE_WRITING):
            return _("Messages are closed for this turn: the last five minutes are for orders.")
    return None


def must_be_open(game: Game) -> None:
    if game.status == Status.PLAYING and clock.add_time_owed(game) is clock.Time.UP:
        raise Conflict("talks_closed", _("The phase is being resolved. Try again in a moment."))
    if reason := why_closed(game):
        raise Conflict("talks_closed", reason)
