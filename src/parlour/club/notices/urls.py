from django.urls import path

from parlour.club.notices import installing, pages

app_name = "notices"
urlpatterns = [
    path("notices", pages.inbox, name="inbox"),
    path("notices/count", pages.count, name="count"),
    path("notices/open", pages.open_notice, name="open"),
    path("notices/read", pages.read_all, name="read_all"),
    path("notices/choices", pages.choices, name="choices"),
    path("notices/zone", pages.learn_zone, name="zone"),
    path("notices/push", pages.push, name="push"),
    path("notices/calendar", pages.calendar, name="calendar"),
    path("notices/stop-mail/<str:key>", pages.stop_mail, name="stop_mail"),
    path("calendar/<slug:key>.ics", pages.feed, name="feed"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline", installing.offline, name="offline"),
]
