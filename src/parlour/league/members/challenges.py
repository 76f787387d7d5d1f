"""One member asks another for a game, and their answer seats them both."""

import secrets
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlour.backgammon.web.actions.seats import seat_pair
from parlour.backgammon.web.wording import stakes
from parlour.club.database.prepared import Blank, prepared
from parlour.club.limits import HOUR, Limit
from parlour.club.models import Person
from parlour.club.moderation.muting import listening_to
from parlour.club.notices.actions import Kind, Words, notify, withdraw
from parlour.club.refusals import Conflict, Forbidden, NotFound
from parlour.club.results.listing import listing_changed
from parlour.club.results.models import GameName
from parlour.diplomacy.rules.variant import Variant
from parlour.diplomacy.web.play.actions.seats import seat_players
from parlour.diplomacy.web.play.house_rules.options import GameOptions
from parlour.diplomacy.web.play.house_rules.pace import Preset
from parlour.diplomacy.web.play.models.game import LONGEST_NAME, Talks
from parlour.diplomacy.web.play.pages.forms import PACES
from parlour.league.members.directory import is_member
from parlour.league.models import Challenge

OPEN_FOR = timedelta(days=7)
CHALLENGES = Limit("challenges", 30, HOUR, gettext_lazy("You have sent many challenges."))


def open_challenges(person: Person) -> list[Challenge]:
    """Those made by this person, and those that wait for their answer."""
    return _unanswered(person.pk, timezone.now() - OPEN_FOR)


@prepared
def _unanswered(person: Blank, since: Blank) -> QuerySet[Challenge]:
    return _made_since(person, since).filter(answered=False).order_by("-pk")


def challenge_of(person: Person, number: int, *, lock: bool = False) -> Challenge:
    challenges = _of(person).select_for_update(of=["self"]) if lock else _of(person)
    if challenge := challenges.filter(pk=number).first():
        return challenge
    raise NotFound("no_such_challenge", _("This challenge was withdrawn, or has expired."))


def _of(person: Person) -> QuerySet[Challenge]:
    return _made_since(person, timezone.now() - OPEN_FOR)


def _made_since(person: Person, since: datetime) -> QuerySet[Challenge]:
    # After a merge, both sides may be one person.
    return Challenge.objects.filter(
        Q(challenger=person) ^ Q(challenged=person),
        created__gt=since,
        challenger__is_active=True,
        challenged__is_active=True,
    ).select_related("challenger", "challenged")


def terms(challenge: Challenge) -> str:
    if challenge.game == GameName.BACKGAMMON:
        return f"{GameName.BACKGAMMON.label} · {stakes(challenge.length)}"
    return f"{_('Diplomacy duel')} · {PACES[Preset(challenge.pace)][0]}"


@transaction.atomic
def challenge(challenger: Person, challenged: Person, **chosen: Any) -> Challenge:
    """A second challenge to the same person replaces the first, whose page then accepts nothing."""
    if challenger == challenged or not is_member(challenged):
        raise Forbidden("no_challenge", _("This person cannot be challenged."))
    CHALLENGES.spend(challenger.pk)
    pair = {"challenger": challenger, "challenged": challenged}
    for earlier in Challenge.objects.filter(**pair, answered=False):
        drop(earlier)
    made = Challenge.objects.create(**pair, **chosen)
    notify(
        listening_to(challenger.pk, [challenged.pk]),
        Kind.TURN,
        about=topic(made),
        link=made.get_absolute_url(),
        write=lambda: Words(_("%(name)s challenges you") % {"name": challenger}, terms(made)),
    )
    listing_changed([challenger.pk, challenged.pk])
    return made


@transaction.atomic
def answer(person: Person, number: int, *, accept: bool) -> Challenge:
    """The challenger can only withdraw. Accepting twice leads to the same game."""
    asked = challenge_of(person, number, lock=True)
    if asked.answered:
        if accept != bool(asked.link):
            raise Conflict("answered", _("This challenge has already been answered."))
    elif person == asked.challenged:
        asked.answered, asked.link = True, _start_game(asked) if accept else ""
        asked.save()
        _tell_answer(asked)
    elif accept:
        raise Forbidden("not_yours", _("Only the other player can answer this."))
    else:
        drop(asked)
    listing_changed([asked.challenger_id, asked.challenged_id])
    return asked


def _start_game(asked: Challenge) -> str:
    if asked.game == GameName.DIPLOMACY:
        return _start_duel(asked)
    return seat_pair(
        asked.challenger,
        asked.challenged,
        length=asked.length,
        rated=asked.rated,
        watchable=asked.watchable,
    ).get_absolute_url()


def _start_duel(asked: Challenge) -> str:
    people = [asked.challenger, asked.challenged]
    chosen = {
        "name": " – ".join(person.name[: LONGEST_NAME // 2 - 2] for person in people),
        "variant": Variant.FRANCE_AUSTRIA,
        "pace": Preset(asked.pace),
        "hour": timezone.now().time(),
        "talks": Talks.NONE,
        "rated": asked.rated,
        "watchable": asked.watchable,
    }
    options = GameOptions.model_validate(chosen)
    holders = dict(
        zip(options.variant.powers, secrets.SystemRandom().sample(people, 2), strict=True)
    )
    return seat_players(asked.challenger, options, holders).get_absolute_url()


def _tell_answer(asked: Challenge) -> None:
    def write() -> Words:
        said = (
            _("%(name)s accepts your challenge")
            if asked.link
            else _("%(name)s declines your challenge")
        )
        return Words(said % {"name": asked.challenged}, terms(asked))

    withdraw(topic(asked))
    notify(
        [asked.challenger_id],
        Kind.TURN if asked.link else Kind.NEWS,
        about=topic(asked),
        link=asked.get_absolute_url(),
        write=write,
    )


def drop(asked: Challenge) -> None:
    withdraw(topic(asked))
    Challenge.objects.filter(pk=asked.pk).delete()


def topic(asked: Challenge) -> str:
    return f"challenge/{asked.pk}"
