from django.apps import AppConfig


class LearnConfig(AppConfig):
    name = "parlour.diplomacy.web.learn"
    label = "learn"
