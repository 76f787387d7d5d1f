"""The pages that make a one-time link, and that take one."""

import re

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from parlour.club.accounts import browsers, chat_apps, device_links
from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.people import known_visitor, visitor
from parlour.club.refusals import Refusal
from parlour.club.visits.next_page import next_path


@page_with_form
@login_required
@never_cache
def carry(request: HttpRequest) -> HttpResponse:
    onward = next_path(request)
    context: dict[str, object] = {"onward": onward, "minutes": device_links.MINUTES}
    if request.method == "POST":
        secret = device_links.issue(known_visitor(request), onward)
        link = settings.PUBLIC_URL + reverse("arrive", args=[secret])
        context |= {"link": link, "code": _qr_code(link), "exit": chat_apps.way_out(request, link)}
    return render(request, "accounts/parts/make_link.html", context)


@page_with_form
@never_cache
def arrive(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the button spends the link, so a chat app that fetches it for a preview does not."""
    found, here = device_links.look_up(secret), visitor(request)
    if request.method == "POST":
        device_links.spend(found)
        browsers.switch_to(request, found.person)
        return redirect(browsers.way_on(request, found.onward))
    link = settings.PUBLIC_URL + request.path
    context = {"found": found, "here": here, "link": link}
    context["exit"] = chat_apps.way_out(request, link)
    return render(request, "accounts/arrive.html", context)


@require_POST
def paste(request: HttpRequest) -> HttpResponse:
    """The club on a home screen has no address bar to open a link in."""
    if found := re.search(r"/carry/([\w-]+)", request.POST.get("link", ""), re.ASCII):
        return redirect("arrive", found[1])
    raise Refusal("not_a_link", _("That is not one of the club’s one-time links."))


def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link).svg_inline(omitsize=True, border=3, dark="#2a2118", light="#fff")
