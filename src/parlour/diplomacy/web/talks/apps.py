from django.apps import AppConfig


class TalksConfig(AppConfig):
    name = "parlour.diplomacy.web.talks"
    label = "talks"

    def ready(self) -> None:
        from parlour.club.moderation.muting import about_to_mute
        from parlour.diplomacy.web.play import signals
        from parlour.diplomacy.web.talks import warnings
        from parlour.diplomacy.web.talks.actions import consequences, unread

        signals.phase_judged.connect(consequences.settle_deals)
        signals.phase_taken_back.connect(consequences.undo_phase)
        signals.seat_changed.connect(consequences.follow_seats)
        signals.advising.connect(warnings.broken_deals)
        about_to_mute.connect(unread.discount_muted)
