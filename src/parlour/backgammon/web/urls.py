from django.urls import path

from parlour.backgammon.web import pages, setup
from parlour.backgammon.web.help_page import help_page

app_name = "backgammon"
urlpatterns = [
    path("new", pages.new_table, name="new"),
    path("next-dice", pages.next_dice, name="next_dice"),
    path("help", help_page, name="help"),
    path("setup", setup.setup, name="setup"),
    path("setup/identify", setup.identify, name="identify"),
    path("games/<table_id>", pages.table, name="table"),
    path("games/<table_id>/dice", pages.dice, name="dice"),
    path("games/<table_id>/again", pages.again, name="again"),
    path("games/<table_id>/withdraw", pages.withdraw, name="withdraw"),
    path("games/<table_id>/join/<invitation>", pages.join, name="join"),
]
