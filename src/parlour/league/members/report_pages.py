"""Muting a person, and reporting them to the hosts."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.moderation import muting, reports
from parlour.club.moderation.hosts import hosts
from parlour.club.moderation.models import Mute, Report
from parlour.club.people import known_visitor
from parlour.club.visits.next_page import next_path
from parlour.league.members.directory import member_shown_to
from parlour.league.members.forms import ReportForm
from parlour.league.views import form_page, posted, refusals_shown


@require_POST
def start_report(request: HttpRequest, number: int) -> HttpResponse:
    reader = known_visitor(request)
    back = reverse("league:member", args=[number])
    return redirect(reports.start_report(reader, member_shown_to(reader, number), back=back))


@page_with_form
@login_required
def report(request: HttpRequest, report_id: UUID) -> HttpResponse:
    person = known_visitor(request)
    draft = get_object_or_404(Report, pk=report_id, reporter=person)
    form, scope = ReportForm(posted(request)), draft.anonymous_in
    if "mute" in request.POST:
        muting.mute(person, draft.about, anonymous_in=scope, shown_as=draft.shown_as)
        return redirect(request.path)
    if "unmute" in request.POST:
        muting.unmute(person, draft.about, anonymous_in=scope)
        return redirect(request.path)
    if form.is_valid():
        with refusals_shown(form):
            reports.send_report(draft, form.cleaned_data["reason"])
            messages.success(request, _("Your report is sent to the hosts."))
            return redirect(request.path)
    return form_page(
        request,
        "league/members/report.html",
        form,
        report=draft,
        is_muted=draft.about_id in muting.muted_by(person, anonymous_in=scope),
        has_hosts=hosts().exists(),
    )


@require_POST
def unmute(request: HttpRequest, number: int) -> HttpResponse:
    Mute.objects.filter(pk=number, person=known_visitor(request)).delete()
    return redirect(next_path(request))
