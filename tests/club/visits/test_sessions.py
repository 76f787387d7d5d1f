from django.contrib.auth import BACKEND_SESSION_KEY

from parlour.club.models import Person


def test_a_session_that_names_the_first_releases_backend_is_still_signed_in(player):
    session = player.session
    session[BACKEND_SESSION_KEY] = "allauth.account.auth_backends.AuthenticationBackend"
    session.save()
    assert player.get("/").wsgi_request.user == player.person


def test_the_session_of_someone_who_was_shut_out_is_nobodys(player):
    Person.objects.update(is_active=False)
    assert player.get("/").wsgi_request.user.is_anonymous
