"""The account's forms, allauth's among them, in the club's words."""

from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from parlour.club.accounts import usernames
from parlour.club.models import LONGEST_NAME, Person
from parlour.club.people import clean_name
from parlour.club.refusals import Refusal

_AS_TYPED = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
_PASSWORD_RULE = gettext_lazy("At least 8 characters.")
_EMAIL = gettext_lazy("E-mail address")


def _checked_name(typed: str) -> str:
    try:
        return clean_name(typed)
    except Refusal as refusal:
        raise forms.ValidationError(refusal.message) from refusal


def _reword(form: forms.Form, **labels: Any) -> None:
    """Keep only these of allauth's fields. A password is typed once, and can be shown."""
    form.fields = {name: form.fields[name] for name in labels}
    for name, field in form.fields.items():
        field.label = labels[name]
        field.help_text = _PASSWORD_RULE if name == "password1" else ""
        field.widget.attrs.pop("placeholder", None)


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("The name that other players see"),
        widget=forms.TextInput({"autocomplete": "nickname", "maxlength": LONGEST_NAME}),
    )

    def clean_name(self) -> str:
        return _checked_name(self.cleaned_data["name"])


class FirstPasswordForm(forms.Form):
    username = forms.CharField(
        label=gettext_lazy("Sign-in name"),
        help_text=gettext_lazy("Other players do not see it."),
        widget=forms.TextInput({**_AS_TYPED, "maxlength": LONGEST_NAME}),
    )
    password = forms.CharField(
        label=gettext_lazy("Password"),
        help_text=_PASSWORD_RULE,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def clean_username(self) -> str:
        username = _checked_name(usernames.normal_form(self.cleaned_data["username"]))
        if "@" in username:
            raise forms.ValidationError(_("Choose a name without @. It is not an e-mail address."))
        if usernames.is_taken(username):
            free = usernames.suggest(Person(name=username))
            sentence = _("This sign-in name is taken. This one is free: %(name)s")
            raise forms.ValidationError(sentence % {"name": free})
        return username


class AddressForm(forms.Form):
    email = forms.EmailField(
        label=_EMAIL, max_length=254, widget=forms.EmailInput({"autocomplete": "email"})
    )


class TokenForm(forms.Form):
    label = forms.CharField(label=gettext_lazy("What it is for"), max_length=LONGEST_NAME)

    def clean_label(self) -> str:
        return _checked_name(self.cleaned_data["label"])


class DeletionForm(forms.Form):
    understood = forms.BooleanField(label=gettext_lazy("I understand that this cannot be undone"))
    password = forms.CharField(
        label=gettext_lazy("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, data: Any, person: Person) -> None:
        super().__init__(data)
        self.person = person
        if person.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.person.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("This is not your current password."))


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self, login=_("Sign-in name or e-mail address"), password=_("Password"))
        self.fields["login"].widget.attrs.update(_AS_TYPED)

    def clean_login(self) -> str:
        return usernames.normal_form(self.cleaned_data["login"])


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self, oldpassword=_("Current password"), password1=_("New password"))


class LostPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self, email=_EMAIL)


class NewPasswordForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self, password1=_("New password"))
