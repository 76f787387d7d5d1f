"""Schemathesis makes requests from the OpenAPI description, and sends them to a running club."""

import json
import subprocess
import sys

import pytest

from tests.support.command import environment
from tests.support.fuzzing.awkward import EFFORT
from tests.support.fuzzing.whole_api import whole_description
from tests.support.server import PATIENCE, Club

pytestmark = pytest.mark.slow


@pytest.mark.storage
def test_no_request_made_from_the_description_breaks_the_club(tmp_path, pytestconfig):
    description = tmp_path / "openapi.json"
    description.write_text(json.dumps(whole_description()))
    depth = ["--phases=fuzzing", "--seed=1"] if EFFORT == 1 else ["--phases=coverage,fuzzing"]
    with Club(tmp_path / "club", env={"PARLOUR_LIMIT_FACTOR": "1000"}) as club:
        run = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", description, *depth),
                f"--url={club.url}",
                f"--max-examples={2 * EFFORT}",
                f"--request-timeout={PATIENCE}",
                "--checks=not_a_server_error,status_code_conformance,response_schema_conformance",
                "--generation-with-security-parameters=false",
                "--generation-database=none",
                "--suppress-health-check=all",
                "--max-redirects=0",
                "--warnings=off",
                "--no-shrink",
            ],
            env=environment(
                CLUB=club.url,
                NO_PROXY="127.0.0.1",
                PYTHONPATH=str(pytestconfig.rootpath),
                SCHEMATHESIS_HOOKS="tests.support.fuzzing.schemathesis_hooks",
            ),
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
    print(run.stdout, run.stderr)
    assert "Traceback" not in club.log.read_text(), club.log.read_text()
    assert run.returncode == 0
