from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "parlour.club.notices"
