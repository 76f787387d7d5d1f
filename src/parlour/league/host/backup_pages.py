"""Asking for a backup, waiting for it, and downloading it."""

from datetime import timedelta

from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_safe

from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.people import known_visitor
from parlour.league.host import actions
from parlour.league.host.access import hosts_only, to_first_password
from parlour.league.host.forms import PasswordAgainForm
from parlour.league.models import HostAct
from parlour.league.views import form_page, live_page

OFFERED_FOR = timedelta(minutes=15)
_ASKED = "backup asked"


@page_with_form
@hosts_only
def ask(request: HttpRequest) -> HttpResponse:
    host = known_visitor(request)
    if host.is_guest:
        return to_first_password(request.path)
    form = PasswordAgainForm(request)
    if form.is_valid():
        request.session[_ASKED] = actions.ask_for_backup(host).pk
        return redirect("league:backup_ready")
    return form_page(request, "league/host/backup.html", form)


@require_safe
@hosts_only
def ready(request: HttpRequest) -> HttpResponseBase:
    """Only in the browser that has just given the password."""
    fresh = actions.recent_acts(None).filter(done__gt=timezone.now() - OFFERED_FOR)
    act: HostAct | None = fresh.filter(pk=request.session.get(_ASKED, 0)).first()
    if act is None:
        return redirect("league:backup")
    being_made = actions.is_being_made(act)
    file = None if being_made else actions.backup_file(act)
    if file and "download" in request.GET:
        name = file.name.replace("asked", "parlour")
        return FileResponse(file.open("rb"), as_attachment=True, filename=name)
    context = {"being_made": being_made, "size": file and file.stat().st_size}
    parts = {"backup": "league/host/backup_state.html"}
    return live_page(request, "league/host/backup_ready.html", parts, context)
