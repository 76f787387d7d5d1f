from django.apps import AppConfig


class StudyConfig(AppConfig):
    name = "parlour.backgammon.web.study"
    label = "study"

    def ready(self) -> None:
        from parlour.backgammon.web.study.actions import review_ended_game
        from parlour.backgammon.web.turns import game_ended

        game_ended.connect(review_ended_game)
