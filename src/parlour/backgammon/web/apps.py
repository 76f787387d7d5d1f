from django.apps import AppConfig


class BackgammonConfig(AppConfig):
    name = "parlour.backgammon.web"
    label = "backgammon"
