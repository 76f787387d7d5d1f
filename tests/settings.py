"""The real settings, with a database that threads can share and no club's folder."""

import atexit
import gc
import os
import shutil
import tempfile
from pathlib import Path

from parlour.site.settings import *  # noqa: F403
from parlour.site.storage import databases
from tests.support import postgres

# As in the server. It is set here since this is loaded first, before the apps and the tests.
gc.set_threshold(20_000)

DATA_FOLDER = Path(tempfile.mkdtemp(prefix="parlour-tests-"))
atexit.register(shutil.rmtree, DATA_FOLDER, ignore_errors=True)

if postgres.SERVER:
    DATABASES = {"default": databases.postgresql(f"{postgres.SERVER}/parlour")}
else:
    DATABASES = {"default": databases.sqlite(DATA_FOLDER / "unused.sqlite3")}
    # No test of this database cuts the power, so none need wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each new client would otherwise list every static file before its first request.
WHITENOISE_AUTOREFRESH = True

# Playwright keeps an event loop running in the tests' thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
