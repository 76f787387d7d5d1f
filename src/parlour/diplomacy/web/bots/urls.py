from django.urls import path

from parlour.diplomacy.web.bots import pages

urlpatterns = [path("alone", pages.play_alone, name="play_alone")]
