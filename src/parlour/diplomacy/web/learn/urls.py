from django.urls import path

from parlour.diplomacy.web.learn import pages

urlpatterns = [
    path("rules", pages.rules, name="diplomacy_rules"),
    path("lessons", pages.course, name="diplomacy_lessons"),
    path("lessons/<slug:slug>", pages.lesson, name="diplomacy_lesson"),
]
