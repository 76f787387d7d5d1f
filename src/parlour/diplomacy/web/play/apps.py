from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "parlour.diplomacy.web.play"
    label = "play"
