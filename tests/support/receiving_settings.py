"""The settings of a running club that may push to the tests' own receiver."""

from parlour.site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.support.made_up_game"
PUSH_TO_LOOPBACK = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
