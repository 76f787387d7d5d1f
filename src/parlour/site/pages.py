"""The pages that belong to no game."""

from http import HTTPStatus

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from parlour.club.uptime import workers_are_running


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "site/home.html")


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        trouble = None if workers_are_running() else "no worker is running"
    except Error:
        trouble = "the database does not answer"
    status = HTTPStatus.SERVICE_UNAVAILABLE if trouble else HTTPStatus.OK
    return HttpResponse(trouble or "ok", content_type="text/plain", status=status)
