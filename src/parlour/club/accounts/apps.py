from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "parlour.club.accounts"
