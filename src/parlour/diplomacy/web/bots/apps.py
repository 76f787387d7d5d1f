from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "parlour.diplomacy.web.bots"
    label = "bots"

    def ready(self) -> None:
        from parlour.diplomacy.web.bots import jobs
        from parlour.diplomacy.web.play.actions import phases

        phases.bots_to_order.connect(jobs.wake)
        phases.judging.connect(jobs.order_in_haste)
