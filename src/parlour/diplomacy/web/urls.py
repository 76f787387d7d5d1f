from django.urls import include, path

from parlour.diplomacy.web import views

urlpatterns = [
    path("map/<slug:digest>/<slug:language>/atlas.json", views.atlas, name="diplomacy_atlas"),
    path("map/<slug:digest>/<slug:language>/names.svg", views.names, name="diplomacy_names"),
    path("map/<slug:digest>/<slug:language>/poster.svg", views.poster, name="diplomacy_poster"),
    path("", include("parlour.diplomacy.web.sandbox.urls")),
    path("", include("parlour.diplomacy.web.learn.urls")),
    path("", include("parlour.diplomacy.web.play.urls")),
    path("", include("parlour.diplomacy.web.bots.urls")),
]
