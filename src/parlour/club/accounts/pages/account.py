"""A person's own page: name, password, e-mail address and tokens."""

from http import HTTPStatus
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from parlour.club.accounts import browsers, departures, limits, usernames
from parlour.club.accounts.pages import forms
from parlour.club.accounts.pages.signing_in import page_with_form
from parlour.club.json_stream import json_chunks
from parlour.club.notices.delivery import mail
from parlour.club.people import known_visitor, rename
from parlour.club.personal import everything_about
from parlour.club.tokens import issue_token
from parlour.club.visits.next_page import next_path

MOST_TOKENS = 10


@page_with_form
@login_required
def account(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _account_page(request)
    form = forms.NameForm(request.POST)
    if not form.is_valid():
        return _account_page(request, name_form=form)
    rename(known_visitor(request), form.cleaned_data["name"])
    messages.success(request, _("Your name is saved."))
    return redirect("account")


@page_with_form
@login_required
def address(request: HttpRequest) -> HttpResponse:
    if not mail.available():
        raise Http404
    person, form = known_visitor(request), forms.AddressForm(request.POST or None)
    addresses = EmailAddress.objects.filter(user=person)
    if "remove" in request.POST:
        addresses.filter(verified=request.POST["remove"] == "confirmed").delete()
    elif form.is_valid():
        typed = form.cleaned_data["email"].lower()
        if not addresses.filter(email=typed, verified=True).exists():
            limits.count_letter(request, typed)
            EmailAddress.objects.add_new_email(request, person, typed)
    elif form.is_bound:
        return _account_page(request, address_form=form)
    return redirect(reverse("account") + "#email")


def _account_page(request: HttpRequest, **refused: Any) -> HttpResponse:
    person = known_visitor(request)
    addresses = EmailAddress.objects.filter(user=person)
    context = {
        "person": person,
        "aside": browsers.guests_aside(request),
        "name_form": forms.NameForm(initial={"name": person.name}),
        "mail_available": mail.available(),
        "address_form": forms.AddressForm(),
        "confirmed": addresses.filter(verified=True).first(),
        "pending": addresses.filter(verified=False).first(),
        **refused,
    }
    return render(request, "accounts/account.html", context, status=_status(bool(refused)))


@page_with_form
@login_required
@never_cache
def first_password(request: HttpRequest) -> HttpResponse:
    person, onward = known_visitor(request), next_path(request, reverse("account"))
    if not person.is_guest:
        return redirect(onward)
    suggested = usernames.suggest(person) if person.name else ""
    form = forms.FirstPasswordForm(request.POST or None, initial={"username": suggested})
    if form.is_valid():
        person.username = form.cleaned_data["username"]
        person.set_password(form.cleaned_data["password"])
        try:
            with transaction.atomic():
                person.save(update_fields=["username", "password"])
        except IntegrityError:
            # Someone took the name while the password was being hashed.
            form.full_clean()
        else:
            messages.success(request, _("Your games are safe: you can now sign in anywhere."))
            return redirect(onward)
    status = _status(bool(form.errors))
    return render(request, "accounts/first_password.html", {"form": form}, status=status)


@page_with_form
@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    person, form, token = known_visitor(request), forms.TokenForm(request.POST or None), None
    if form.is_valid() and person.tokens.count() >= MOST_TOKENS:
        sentence = _("You have %(most)d tokens already. Revoke one first.")
        form.add_error("label", sentence % {"most": MOST_TOKENS})
    if form.is_valid():
        token, form = issue_token(person, form.cleaned_data["label"]), forms.TokenForm()
    context = {"form": form, "token": token, "tokens": person.tokens.order_by("-pk")}
    return render(request, "accounts/tokens.html", context, status=_status(bool(form.errors)))


@require_POST
def revoke_token(request: HttpRequest, number: int) -> HttpResponse:
    known_visitor(request).tokens.filter(pk=number).delete()
    return redirect("tokens")


@require_safe
@login_required
@never_cache
def download(request: HttpRequest) -> StreamingHttpResponse:
    person = known_visitor(request)
    limits.DOWNLOADS.spend(person.pk)
    return StreamingHttpResponse(
        json_chunks(everything_about(person)),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="parlour.json"'},
    )


@page_with_form
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    person = known_visitor(request)
    form = forms.DeletionForm(request.POST if request.method == "POST" else None, person)
    if form.is_bound and not person.is_guest:
        limits.count_try(request, person.username)
    if form.is_valid():
        departures.depart(person)
        browsers.sign_out(request)
        messages.success(request, _("Your account is deleted."))
        return redirect("home")
    status = _status(bool(form.errors))
    return render(request, "accounts/delete.html", {"form": form}, status=status)


def _status(refused: bool) -> HTTPStatus:
    return HTTPStatus.UNPROCESSABLE_ENTITY if refused else HTTPStatus.OK
