"""The game's public log: facts when written, sentences when read."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from parlour.diplomacy.web.play.models import Act, Entry, Game
from parlour.diplomacy.web.play.wording import duration, phase_title, powers_title

_SENTENCES = {
    "started": gettext_noop("The game began."),
    "judged": gettext_noop("%(phase)s was resolved."),
    "missed": gettext_noop("No orders came from: %(powers)s."),
    "downtime": gettext_noop("The server was down at the deadline. Time given back: %(time)s."),
    "grace": gettext_noop("A grace period of %(time)s began, for: %(powers)s."),
    "opened": gettext_noop("%(powers)s: the seat is open to a replacement."),
    "left": gettext_noop("%(powers)s: the player left the game."),
    "joined": gettext_noop("%(powers)s: a new player took the seat."),
    "returned": gettext_noop("%(powers)s: a former player took the seat again."),
    "bot": gettext_noop("%(powers)s: the game master gave the seat to a bot."),
    "deserted": gettext_noop("The game paused itself, as nobody is giving orders."),
    "proposed": gettext_noop("The game master asked for consent: %(act)s."),
    "refused": gettext_noop("A player refused consent: %(act)s."),
    "withdrawn": gettext_noop("The game master withdrew the request: %(act)s."),
    "lapsed": gettext_noop("The request no longer applies: %(act)s."),
    "consented": gettext_noop("The players gave their consent: %(act)s."),
    "new_master": gettext_noop("The game master left the club, and a player took over."),
    "message_removed": gettext_noop("The game master removed a public message."),
    "handed_over": gettext_noop("The game master handed the game over to someone else."),
    "rules_changed": gettext_noop("The game master changed the house rules."),
    "start_delayed": gettext_noop("Seats are still empty. The game begins once they are taken."),
    "listed": gettext_noop("The game master offered the free seats to the whole club."),
    "unlisted": gettext_noop("The game master took the game off the club’s list."),
    "clock_corrected": gettext_noop("The server’s clock was corrected, and the deadline with it."),
    "pause_asked": gettext_noop("A player asks for a pause."),
    "pause_refused": gettext_noop("The request for a pause was dropped."),
    "pause_agreed": gettext_noop("The players agreed to pause the game."),
    "resume_asked": gettext_noop("A player asks to resume the game."),
    "resume_refused": gettext_noop("The request to resume was dropped."),
    "resume_agreed": gettext_noop("The players agreed to resume the game."),
    "ended": gettext_noop("The game ended."),
    Act.PAUSE: gettext_noop("The game master paused the game."),
    Act.RESUME: gettext_noop("The game master resumed the game."),
    Act.EXTEND: gettext_noop("The game master extended the deadline by %(time)s."),
    Act.JUDGE: gettext_noop("The game master had %(phase)s resolved before its deadline."),
    Act.TAKE_BACK: gettext_noop("The game master took back %(phase)s, which is open again."),
    Act.REPLACE: gettext_noop("%(powers)s: the game master freed the seat for a replacement."),
    Act.ENTER_SHEET: gettext_noop("%(powers)s: the game master entered the orders."),
}
_REQUESTS = {
    Act.JUDGE: gettext_noop("resolve this phase now"),
    Act.TAKE_BACK: gettext_noop("take back the last phase"),
    Act.REPLACE: gettext_noop("replace the player of %(powers)s"),
    Act.ENTER_SHEET: gettext_noop("enter orders for %(powers)s"),
}


def record(game: Game, kind: str, **facts: object) -> Entry:
    """The facts are `powers`, `seconds`, `act` and `returned`."""
    return Entry.objects.create(game=game, phase=game.phase.code, kind=kind, facts=facts)


def request_title(act: str, power: str) -> str:
    return _(_REQUESTS[Act(act)]) % {"powers": powers_title([power] if power else [])}


def told_as(entry: Entry) -> str:
    """A return has a sentence of its own, though programs see the kind "joined"."""
    return "returned" if entry.facts.get("returned") else entry.kind


def sentence(entry: Entry) -> str:
    facts = entry.facts
    powers = facts.get("powers", [])
    return _(_SENTENCES[told_as(entry)]) % {
        "phase": phase_title(entry.phase),
        "powers": powers_title(powers),
        "time": duration(timedelta(seconds=facts["seconds"])) if "seconds" in facts else "",
        "act": request_title(facts["act"], "".join(powers)) if "act" in facts else "",
    }


def lines(entries: Iterable[Entry]) -> list[dict[str, object]]:
    return [
        {"at": entry.at, "phase": entry.phase, "kind": entry.kind, "text": sentence(entry)}
        for entry in entries
    ]
