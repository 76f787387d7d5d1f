"""What a game does with nobody online.

The key of each job is the game's id. The game may have gone, with its only player's account.
"""

from contextlib import suppress
from datetime import timedelta

from parlour.club.due import Queue, job
from parlour.club.notices.jobs import BRIEF
from parlour.club.refusals import NotFound


@job("diplomacy.deadline", BRIEF, longest_retry=timedelta(seconds=30))
def deadline(game_id: str) -> None:
    # Imported here, since the actions import these jobs to schedule them.
    from parlour.diplomacy.web.play.actions.phases import meet_deadline

    with suppress(NotFound):
        meet_deadline(game_id)


@job("diplomacy.reminder", Queue("reminders"), most_failures=10)
def reminder(game_id: str) -> None:
    from parlour.diplomacy.web.play.actions.clock import remind

    with suppress(NotFound):
        remind(game_id)
