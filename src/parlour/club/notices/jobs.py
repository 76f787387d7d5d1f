"""Delivery, as due work. Each way out has its own queue, so a dead one delays nothing else.

A delivery's row goes only when its job returns, so a crash may repeat a notice but never lose it.
"""

from collections.abc import Collection, Mapping
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone, translation

from parlour.club.jobs import HOUSEKEEPING
from parlour.club.notices.delivery import club_channel, mail, push
from parlour.club.notices.models import (
    Announcement,
    Kind,
    Letter,
    Notice,
    Preferences,
    Subscription,
    game_of,
)
from parlour.club.notices.quiet import held_until
from parlour.club.notices.reading import Reading, reading_of
from parlour.club.work.due import Job, Queue, job
from parlour.club.work.uptime import clock_may_be_wrong

# Someone who is looking at the game reads the notice meanwhile, and is not disturbed.
PUSH_AFTER = timedelta(seconds=5)
MAIL_AFTER = timedelta(minutes=5)
KEPT_FOR = timedelta(days=90)

# For jobs that only write a few rows: more threads would only queue for the database. The oldest
# goes first, so deadlines that share it and fall together are all judged before their notices go.
BRIEF = Queue("brief")
_MAIL = Queue("mail")
# Waits double up to half an hour, and the tries end after a day.
delivery = partial(job, longest_retry=timedelta(minutes=30), most_failures=60)


def reachable(people: Collection[int]) -> set[int]:
    """Those of these people who can be told anything outside the app."""
    subscribed = Subscription.objects.filter(person__in=people).values_list("person", flat=True)
    return {*subscribed, *mail.addresses(people)}


@job("notices.dispatch", BRIEF)
def dispatch(about: str) -> None:
    """Schedule a notice's deliveries, which the game's own transaction is spared."""
    fresh = Notice.objects.filter(game=game_of(about), about=about, dispatched=False)
    with transaction.atomic():
        # To wait for a row could deadlock with a game that is writing several.
        notices = list(fresh.select_for_update(skip_locked=True).defer("words"))
        fresh.filter(pk__in=[notice.pk for notice in notices]).update(dispatched=True)
        _schedule_deliveries({notice.person_id: notice for notice in notices})
        if fresh.exists():
            dispatch.schedule(about, timedelta(seconds=1))


def _schedule_deliveries(notices: Mapping[int, Notice]) -> None:
    for person, browser in Subscription.objects.filter(person__in=notices).values_list(
        "person", "pk"
    ):
        by_push.schedule(f"{notices[person].pk}/{browser}", _left(PUSH_AFTER, notices[person]))
    for person in mail.addresses(notices):
        wait = PUSH_AFTER if notices[person].kind == Kind.REMINDER else MAIL_AFTER
        by_mail.schedule(notices[person].pk, _left(wait, notices[person]))


def _left(wait: timedelta, notice: Notice) -> timedelta:
    return min(wait, notice.created + wait - timezone.now())


@delivery("notices.push", Queue("push", threads=4))
def by_push(key: str) -> None:
    notice_id, subscription_id = key.split("/")
    notice = _unread(notice_id)
    subscription = Subscription.objects.filter(pk=subscription_id).first()
    # A browser may have passed to someone else since.
    if not notice or not subscription or subscription.person_id != notice.person_id:
        return
    preferences = Preferences.of(notice.person)
    if notice.kind not in preferences.no_push and _may_go_now(notice, preferences, by_push, key):
        push.send(subscription, _in_readers_language(notice, preferences))


@delivery("notices.mail", _MAIL)
def by_mail(key: str) -> None:
    notice = _unread(key)
    if not notice or notice.mailed:
        return
    preferences = Preferences.of(notice.person)
    if notice.kind not in preferences.no_mail and _may_go_now(notice, preferences, by_mail, key):
        with translation.override(notice.person.language):
            mail.send_notice(reading_of(notice, preferences.zone))
        # A notice that replaced this one meanwhile has yet to be mailed.
        Notice.objects.filter(pk=notice.pk, created=notice.created).update(mailed=True)


@delivery("notices.letter", _MAIL)
def letter(key: str) -> None:
    if waiting := Letter.objects.filter(pk=key).first():
        mail.send(waiting.to, waiting.subject, waiting.body)
        waiting.delete()


@delivery("notices.channel", Queue("club channel"))
def post(key: str) -> None:
    if announcement := Announcement.objects.filter(pk=key).first():
        club_channel.send(announcement)
        announcement.delete()


@job("notices.tidy", HOUSEKEEPING, every=timedelta(days=1))
def tidy(key: str) -> None:
    if clock_may_be_wrong():
        return
    now = timezone.now()
    Notice.objects.filter(created__lt=now - KEPT_FOR).delete()
    for given_up in (Letter, Announcement):
        given_up.objects.filter(created__lt=now - timedelta(days=3)).delete()


def _unread(notice_id: str) -> Notice | None:
    unread = Notice.objects.filter(pk=notice_id, read=False, person__is_active=True)
    return unread.exclude(deadline__lt=timezone.now()).select_related("person").first()


def _may_go_now(notice: Notice, preferences: Preferences, work: Job, key: str) -> bool:
    """False in quiet hours, and the work is then put off until they end."""
    if later := held_until(notice, preferences, timezone.now()):
        work.schedule(key, later)
    return later is None


def _in_readers_language(notice: Notice, preferences: Preferences) -> Reading:
    with translation.override(notice.person.language):
        return reading_of(notice, preferences.zone)
