"""The ways in and out: allauth's pages, and what becomes of a guest who was here first."""

from typing import Any

from allauth.account import views as allauth
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from parlour.club.accounts import browsers, departures, limits, usernames
from parlour.club.accounts.pages import forms
from parlour.club.models import Person
from parlour.club.notices.delivery import mail
from parlour.club.people import known_visitor, visitor
from parlour.club.refusals import NotFound
from parlour.club.visits.next_page import next_path

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


class SignIn(allauth.LoginView):  # type: ignore[misc]
    template_name = "accounts/sign_in.html"
    form_class = forms.SignInForm

    def get_next_url(self) -> str:
        return next_path(self.request)


class ChangePassword(allauth.PasswordChangeView):  # type: ignore[misc]
    template_name = "accounts/change_password.html"
    form_class = forms.ChangePasswordForm

    def post(self, request: HttpRequest) -> Any:
        limits.count_try(request, known_visitor(request).username)
        return super().post(request)


class LostPassword(allauth.PasswordResetView):  # type: ignore[misc]
    form_class = forms.LostPasswordForm
    template_name = "accounts/lost_password.html"

    def dispatch(self, request: HttpRequest) -> Any:
        if mail.available():
            return super().dispatch(request)
        return render(request, self.template_name)

    def form_valid(self, form: forms.LostPasswordForm) -> Any:
        limits.count_letter(self.request, form.cleaned_data["email"])
        return super().form_valid(form)


class NewPassword(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    template_name = "accounts/new_password.html"
    form_class = forms.NewPasswordForm

    def logout(self) -> None:
        """allauth would sign out whoever is here, and a guest would lose every game."""

    def get_context_data(self, **context: Any) -> Any:
        if person := self.reset_user:
            context["username"] = person.username or usernames.suggest(person)
        return super().get_context_data(**context)


class ConfirmAddress(allauth.ConfirmEmailView):  # type: ignore[misc]
    template_name = "accounts/confirm_address.html"

    def logout(self) -> None:
        """As for a new password, whoever is here stays signed in."""


@page_with_form
def sign_out(request: HttpRequest) -> HttpResponse:
    if not (person := visitor(request)):
        return redirect("home")
    if request.method == "POST":
        browsers.sign_out(request)
        return redirect("home")
    aside = browsers.guests_aside(request)
    return render(request, "accounts/sign_out.html", {"person": person, "aside": aside})


@require_POST
def sign_out_elsewhere(request: HttpRequest) -> HttpResponse:
    browsers.sign_out_elsewhere(request, known_visitor(request))
    messages.success(request, _("Your other browsers are signed out."))
    return redirect("account")


@page_with_form
@login_required
def merge(request: HttpRequest) -> HttpResponse:
    person, onward = known_visitor(request), next_path(request, reverse("account"))
    if request.method == "POST":
        departures.depart(_chosen_guest(request), heir=person)
        messages.success(request, _("The guest’s games are now yours."))
        return redirect(browsers.way_on(request, onward))
    if not (aside := browsers.guests_aside(request)):
        return redirect(onward)
    context = {"person": person, "guest": aside[0], "onward": onward}
    return render(request, "accounts/merge.html", context)


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    browsers.switch_to(request, _chosen_guest(request))
    return redirect("home")


def _chosen_guest(request: HttpRequest) -> Person:
    for guest in browsers.guests_aside(request):
        if guest.handle.hex == request.POST.get("guest"):
            return guest
    raise NotFound("no_such_guest", _("This browser no longer holds that guest’s games."))
