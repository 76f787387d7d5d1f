"""What a game does with nobody online. The key of each job is the game's id."""

from datetime import timedelta

from parlour.club.due import Queue, job

# One thread: judging is brief, and more would only queue for the database.
DEADLINES = Queue("deadlines")


@job("diplomacy.deadline", DEADLINES, longest_retry=timedelta(seconds=30))
def deadline(game_id: str) -> None:
    # Imported here, since the actions import these jobs to schedule them.
    from parlour.diplomacy.web.play.actions.phases import meet_deadline

    meet_deadline(game_id)


@job("diplomacy.reminder", Queue("reminders"), most_failures=10)
def reminder(game_id: str) -> None:
    from parlour.diplomacy.web.play.actions.clock import remind

    remind(game_id)
