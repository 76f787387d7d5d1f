"""Of allauth's routes, only those in use. Their names are the ones that it looks for."""

from django.urls import path, re_path
from django.views.generic import TemplateView

from parlour.club.accounts.pages import account, device_links, signing_in

urlpatterns = [
    path("account", account.account, name="account"),
    path("account/address", account.address, name="address"),
    path("account/keep", account.first_password, name="account_set_password"),
    path("account/tokens", account.tokens, name="tokens"),
    path("account/tokens/<int:number>/revoke", account.revoke_token, name="revoke_token"),
    path("account/download", account.download, name="download_account"),
    path("account/delete", account.delete, name="delete_account"),
    path("account/sign-in", signing_in.SignIn.as_view(), name="account_login"),
    path("account/sign-out", signing_in.sign_out, name="account_logout"),
    path("account/sign-out-elsewhere", signing_in.sign_out_elsewhere, name="sign_out_elsewhere"),
    path("account/merge", signing_in.merge, name="merge"),
    path("account/switch", signing_in.switch, name="switch"),
    path("account/password", signing_in.ChangePassword.as_view(), name="account_change_password"),
    path("account/lost", signing_in.LostPassword.as_view(), name="account_reset_password"),
    path(
        "account/lost/sent",
        TemplateView.as_view(template_name="accounts/link_sent.html"),
        name="account_reset_password_done",
    ),
    re_path(
        r"^account/recover/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)$",
        signing_in.NewPassword.as_view(),
        name="account_reset_password_from_key",
    ),
    path(
        "account/confirm/<str:key>",
        signing_in.ConfirmAddress.as_view(),
        name="account_confirm_email",
    ),
    path("account/carry", device_links.carry, name="carry"),
    path("account/paste", device_links.paste, name="paste_link"),
    path("carry/<slug:secret>", device_links.arrive, name="arrive"),
]
