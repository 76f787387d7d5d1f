"""The list of notices, the page of choices, and the addresses that mail and calendars use."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parlour.club.notices import actions, calendar_feed
from parlour.club.notices.calendar_entries import deadlines_of
from parlour.club.notices.delivery import mail, push_keys, subscriptions
from parlour.club.notices.forms import ChoicesForm, known_zones
from parlour.club.notices.models import Kind, Preferences
from parlour.club.notices.reading import reading_of
from parlour.club.people import known_visitor
from parlour.club.visits.next_page import next_path

MOST_LISTED = 100


@require_safe
@login_required
def inbox(request: HttpRequest) -> HttpResponse:
    person = known_visitor(request)
    zone = Preferences.of(person).zone
    latest = person.notices.order_by("read", "-created")[:MOST_LISTED]
    readings = [reading_of(notice, zone) for notice in latest]
    context = {
        "readings": readings,
        "any_unread": bool(readings) and not readings[0].notice.read,
        "reachable": person.subscriptions.exists() or mail.addresses([person.pk]),
    }
    return render(request, "notices/inbox.html", context)


@require_safe
def count(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"unread": known_visitor(request).notices.filter(read=False).count()})


@require_safe
@login_required
def open_notice(request: HttpRequest) -> HttpResponse:
    about = request.GET.get("about", "")
    actions.read(known_visitor(request).notices.filter(about=about))
    return redirect(next_path(request, reverse("notices:inbox")))


@require_POST
def read_all(request: HttpRequest) -> HttpResponse:
    actions.read(known_visitor(request).notices.all())
    return redirect("notices:inbox")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def choices(request: HttpRequest) -> HttpResponse:
    person = known_visitor(request)
    preferences, address = Preferences.of(person), mail.addresses([person.pk]).get(person.pk)
    form = ChoicesForm(request.POST or None, preferences, with_mail=bool(address))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your choices are saved."))
        return redirect("notices:choices")
    feed_address = calendar_feed.address(preferences)
    context = {
        "form": form,
        "kinds": Kind.choices,
        "zone_is_unknown": not preferences.time_zone,
        "mail_available": mail.available(),
        "mail_address": address,
        "subscribed": subscriptions.is_wanted(request),
        "calendar_has_use": bool(feed_address or deadlines_of(person)),
        "feed": feed_address,
        "feed_for_apps": "webcal:" + feed_address.partition(":")[2],
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "notices/choices.html", context, status=status)


@require_POST
def learn_zone(request: HttpRequest) -> HttpResponse:
    """The browser says where its reader is, which holds until they choose for themselves."""
    person, zone = known_visitor(request), request.POST.get("zone", "")
    if zone in known_zones():
        Preferences.objects.get_or_create(person=person)
        Preferences.objects.filter(person=person, time_zone="").update(time_zone=zone)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_http_methods(["GET", "POST", "DELETE"])
def push(request: HttpRequest) -> HttpResponse:
    person = known_visitor(request)
    if request.method == "GET":
        wanted, key = subscriptions.is_wanted(request), push_keys.public_key()
        return JsonResponse({"wanted": wanted, "key": key, "csrf": get_token(request)})
    if request.method == "DELETE":
        subscriptions.unsubscribe(request)
    else:
        sent = (request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth"))
        subscriptions.subscribe(request, person, *sent)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
def calendar(request: HttpRequest) -> HttpResponse:
    change = calendar_feed.revoke if "revoke" in request.POST else calendar_feed.open_feed
    change(known_visitor(request))
    return redirect(reverse("notices:choices") + "#calendar")


@require_safe
def feed(request: HttpRequest, key: str) -> HttpResponse:
    if not (person := calendar_feed.owner(key)):
        raise Http404
    return HttpResponse(calendar_feed.feed(person), content_type="text/calendar; charset=utf-8")


# The key is the proof, and a mail program's own button posts here with no cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def stop_mail(request: HttpRequest, key: str) -> HttpResponse:
    if not (person := mail.reader_of(key)):
        raise Http404
    if stopped := request.method == "POST":
        Preferences.objects.update_or_create(person=person, defaults={"no_mail": Kind.values})
    return render(request, "notices/stop_mail.html", {"stopped": stopped})
