"""The program inside a booth: it loads a user's agent and answers for it."""

import os
import pickle
import queue
import random
import signal
import sys
import threading
import time
import traceback
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

# How long an agent gets to finish its turn and tidy up, once nobody waits for it.
GRACE_SECONDS = 2


class Guest:
    def load(self, agent: str) -> None:
        module, _, name = agent.rpartition(":")
        sys.path.insert(0, str(Path.cwd()))
        if module.endswith(".py"):
            path = Path(module).resolve(strict=True)
            sys.path.insert(0, str(path.parent))
            module = path.stem
        self._source: Any = reduce(getattr, name.split("."), import_module(module))
        if not callable(self._source):
            raise TypeError(f"{name} is not callable")

    def begin(self, first_view: str) -> None:
        # An agent that uses `random` then plays a seed alike on any worker, in any order.
        random.seed(first_view)
        self.turn = self._source() if isinstance(self._source, type) else self._source


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The pipes are ours alone: the agent reads nothing, and what it prints goes to stderr.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    inbox: queue.SimpleQueue[tuple[str, object] | None] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    guest = Guest()
    while message := inbox.get():
        replies.write(_answer(guest, *message) + b"\n")
        replies.flush()


def _listen(requests: BinaryIO, inbox: "queue.SimpleQueue[tuple[str, object] | None]") -> None:
    try:
        while True:
            inbox.put(pickle.load(requests))
    except (EOFError, pickle.UnpicklingError):
        inbox.put(None)
        time.sleep(GRACE_SECONDS)
        os._exit(0)


def _answer(guest: Guest, request: str, argument: object) -> bytes:
    try:
        return msgspec.json.encode((None, getattr(guest, request)(argument)), enc_hook=_plain)
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        report = "".join(traceback.format_exception(type(error), error, frames))
        return msgspec.json.encode((report.encode(errors="replace").decode(), None))


def _plain(value: Any) -> object:
    """NumPy's and PyTorch's numbers, as Python's."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"the agent returned a {type(value).__name__}, which is not JSON data")
    return value.tolist()


if __name__ == "__main__":
    main()
