from django.apps import AppConfig


class SandboxConfig(AppConfig):
    name = "parlour.diplomacy.web.sandbox"
    label = "sandbox"
