"""Stopping cleanly when asked to."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager


@contextmanager
def on_sigterm(handler: Callable[[], object]) -> Iterator[None]:
    """Call `handler` on SIGTERM, unless this is not the main thread or the program has its own."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, lambda *_: handler())
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def exit_on_sigterm() -> AbstractContextManager[None]:
    """Make SIGTERM raise `SystemExit`, so that `finally` blocks run."""
    return on_sigterm(lambda: sys.exit(128 + signal.SIGTERM))
