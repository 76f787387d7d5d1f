"""What a game calls, inside the transaction that changes it. Nothing here waits for a network.

notify([rival.pk], Kind.TURN, about=f"chess/{game.pk}/turn", link=game.url,
       write=lambda: Words(game.name, _("It is your turn.")))
"""

from collections.abc import Iterable
from datetime import datetime

from django.conf import settings
from django.db.models import Q, QuerySet

from parlour.club.database.prepared import Blank, prepared, prepared_update
from parlour.club.live.events import channel
from parlour.club.notices import jobs
from parlour.club.notices.models import Announcement, Kind, Letter, Notice, game_of
from parlour.club.notices.translations import Words, Writer, in_every_language, in_language

__all__ = ["Kind", "Words", "announce", "mark_read", "move_deadline", "notify", "withdraw"]

# One topic serves everyone: each event names its readers, and holds nothing.
BELL = channel("notices", may_watch=lambda person, key: key == "mine")


def notify(
    people: Iterable[int],
    kind: Kind,
    *,
    about: str,
    link: str,
    write: Writer,
    deadline: datetime | None = None,
) -> None:
    """Tell these people, by their ids. This replaces their last notice `about` the same thing."""
    if not (readers := set(people)):
        return
    words, reachable = in_every_language(write), jobs.reachable(readers)
    notices = {
        person: Notice(
            person_id=person,
            about=about,
            game=game_of(about),
            kind=kind,
            link=link,
            words=words,
            deadline=deadline,
            dispatched=person not in reachable,
        )
        for person in sorted(readers)
    }
    if kind == Kind.MESSAGE:
        # Unread messages add up, and one e-mail speaks for them all.
        for earlier in _unread_by_anyone(game_of(about), about):
            if notice := notices.get(earlier.person_id):
                notice.count, notice.mailed = earlier.count + 1, earlier.mailed
    replaced = "kind link words deadline count created read dispatched mailed"
    Notice.objects.bulk_create(
        notices.values(),
        update_conflicts=True,
        unique_fields=["person", "about"],
        update_fields=replaced.split(),
    )
    ring(readers)
    if reachable:
        jobs.dispatch.schedule(about)


@prepared
def _unread_by_anyone(game: Blank, about: Blank) -> QuerySet[Notice]:
    unread = Notice.objects.filter(game=game, about=about, read=False)
    return unread.only("person", "count", "mailed")


def mark_read(person: int, about: str) -> None:
    """This person has seen the thing, and all under it: `chess/4` covers `chess/4/turn`."""
    unread = _unread(person, game_of(about))
    _set_read([each for each in unread if f"{each.about}/".startswith(f"{about}/")])


@prepared
def _unread(person: Blank, game: Blank) -> QuerySet[Notice]:
    unread = Notice.objects.filter(person=person, game=game, read=False)
    return unread.only("person", "about", "created")


def withdraw(about: str, people: Iterable[int] | None = None) -> None:
    """Take back what is no longer true, from these people or from everyone."""
    notices = _under(about) if people is None else _under(about).filter(person__in=list(people))
    if readers := set(notices.values_list("person", flat=True)):
        notices.delete()
        ring(readers)


def move_deadline(about: str, to: datetime | None) -> None:
    """Correct the notices that give a deadline. With None, they give none from now on."""
    _under(about).exclude(deadline=None).update(deadline=to)


def read(notices: QuerySet[Notice]) -> None:
    # Looking first spares a write, as pages call this on every visit.
    _set_read(list(notices.filter(read=False).only("person", "created")))


def _set_read(unread: list[Notice]) -> None:
    # One row at a time, so that a game which is writing several cannot deadlock with this.
    for notice in unread:
        _set_one_read(notice.pk, notice.created)
    if unread:
        ring({notice.person_id for notice in unread})


@prepared_update
def _set_one_read(notice: Blank, created: Blank) -> tuple[QuerySet[Notice], dict[str, bool]]:
    """One that has replaced it meanwhile is still to be read."""
    return Notice.objects.filter(pk=notice, created=created), {"read": True}


def announce(write: Writer, *, link: str = "", language: str) -> None:
    """Post a public result to the club's channel, if the host has set one."""
    if settings.CHANNEL_URLS:
        title, text = in_language(write, settings.CHANNEL_LANGUAGE or language)
        jobs.post.schedule(Announcement.objects.create(title=title, text=text, link=link).pk)


def send_letter(to: str, subject: str, body: str) -> None:
    """Mail that a person has just asked for, which neither choices nor quiet hours hold back."""
    jobs.letter.schedule(Letter.objects.create(to=to, subject=subject, body=body).pk)


def ring(people: Iterable[int]) -> None:
    BELL.publish("mine", {}, to=people)


def _under(about: str) -> QuerySet[Notice]:
    under = Q(about=about) | Q(about__startswith=f"{about}/")
    return Notice.objects.filter(under, game=game_of(about))
