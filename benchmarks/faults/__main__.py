"""`python -m benchmarks.faults [--faults 20] [--seed 1] [--postgresql]`"""

import argparse
import signal
import sys
import tempfile
from pathlib import Path

from benchmarks.faults.run import run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults")
    parser.add_argument("--faults", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--no-mount", action="store_true", help="limit files, and mount no tmpfs")
    asked = parser.parse_args()
    # So that the club is stopped and its disk unmounted, however the run ends.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    logs = Path(tempfile.mkdtemp(prefix="parlour-faults-"))
    print(f"The club's logs are in {logs}", flush=True)
    report = run(
        asked.faults, asked.seed, logs, postgresql=asked.postgresql, may_mount=not asked.no_mount
    )
    kinds = ", ".join(f"{count} {kind}" for kind, count in sorted(report.faults.items()))
    print(f"{report.faults.total()} faults: {kinds} ({report.disk})")
    print(f"{report.acknowledged} actions acknowledged")
    print(f"{report.unanswered} requests unanswered, {report.storage_refusals} refused with 503")
    print(*report.problems or ["Nothing lost, doubled or stuck"], sep="\n")
    sys.exit(bool(report.problems))


if __name__ == "__main__":
    main()
