"""The engines that reviews use. They yield the processor to live tables, and leave when idle."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from parlour.backgammon.engine import Engine

PROCESSES = 2
IDLE_SECONDS = 3


class BackgroundEngines:
    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._in_use = threading.Lock()
        self._engines: list[Engine] = []
        self._closing: threading.Timer | None = None

    @contextmanager
    def borrow(self) -> Iterator[list[Engine]]:
        with self._in_use:
            if self._closing:
                self._closing.cancel()
            self._engines = self._engines or [Engine(background=True) for _ in range(PROCESSES)]
            try:
                yield self._engines
            finally:
                self._closing = threading.Timer(self._idle_seconds, self.close)
                self._closing.daemon = True
                self._closing.start()

    def close(self) -> None:
        with self._in_use:
            while self._engines:
                self._engines.pop().close()


ENGINES = BackgroundEngines()
