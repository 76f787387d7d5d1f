"""A disk for one club, which can be made full without filling the machine's."""

import contextlib
import pwd
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import psutil


class SmallDisk:
    name = "a tmpfs of 96 MB"

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextlib.contextmanager
    def full(self, writers: Iterable[psutil.Process]) -> Iterator[None]:
        ballast = self.folder / "ballast"
        with ballast.open("wb", buffering=0) as file, contextlib.suppress(OSError):
            while True:
                file.write(bytes(1 << 20))
        try:
            yield
        finally:
            ballast.unlink()


class LimitedFiles:
    name = "a limit on the size of files"

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextlib.contextmanager
    def full(self, writers: Iterable[psutil.Process]) -> Iterator[None]:
        writers = list(writers)
        _limit(writers, "0")
        try:
            yield
        finally:
            _limit(writers, "unlimited")


def _limit(writers: list[psutil.Process], size: str) -> None:
    for writer in writers:
        with contextlib.suppress(psutil.NoSuchProcess):
            for each in [writer, *writer.children(recursive=True)]:
                # As its owner: in a container, even root may not limit another user's process.
                owner = pwd.getpwuid(each.uids().real)
                command = ["prlimit", f"--pid={each.pid}", f"--fsize={size}:"]
                subprocess.run(command, user=owner.pw_uid, capture_output=True, check=False)


Disk = SmallDisk | LimitedFiles


@contextlib.contextmanager
def own_disk(*, may_mount: bool = True) -> Iterator[Disk]:
    with tempfile.TemporaryDirectory(prefix="parlour-disk-") as name:
        folder = Path(name)
        folder.chmod(0o1777)  # PostgreSQL may run as another user
        mount = ["mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", name]
        if not may_mount or subprocess.run(mount, capture_output=True, check=False).returncode:
            yield LimitedFiles(folder)
            return
        try:
            yield SmallDisk(folder)
        finally:
            subprocess.run(["umount", "--lazy", name], check=True)
