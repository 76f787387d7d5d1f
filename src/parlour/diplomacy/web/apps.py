from django.apps import AppConfig


class DiplomacyConfig(AppConfig):
    name = "parlour.diplomacy.web"
    label = "diplomacy"
