"""The program of an agent's process: it loads a user's agent and answers for it."""

import atexit
import os
import pickle
import queue
import random
import re
import signal
import site
import sys
import sysconfig
import threading
import time
import traceback
from contextlib import suppress
from functools import reduce
from hashlib import sha256
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

import msgspec

from glowwood.core.data import from_array

# How long an agent gets to finish its turn and tidy up, once nobody waits for it.
GRACE_SECONDS = 2
# A traceback goes into the results, so only this much of its end is kept.
MAX_TRACEBACK = 10_000
# cloudpickle gives a class from a script a new random id in every process.
CLASS_ID = re.compile(rb"\x8c [0-9a-f]{32}")

Inbox = queue.SimpleQueue[tuple[str, object] | None]


class Runner:
    def load(self, where: tuple[str, bytes | None, list[str]]) -> str:
        """Load the agent, and give a digest of its code."""
        name, pickled, import_path = where
        sys.path[:0] = [str(Path.cwd()), *import_path]
        module_name, _, attribute = name.rpartition(":")
        loaded_before, own_module = set(sys.modules), None
        if pickled:
            self._source: Any = pickle.loads(pickled)
        else:
            load = _import_file if module_name.endswith(".py") else import_module
            own_module = load(module_name)
            self._source = reduce(getattr, attribute.split("."), own_module)
        if not callable(self._source):
            raise TypeError(f"{attribute} is not callable")
        modules = [sys.modules[key] for key in sorted(sys.modules.keys() - loaded_before)]
        return _digest(pickled or b"", [own_module, *filter(_is_users_own, modules)])

    def begin(self, first_view: str) -> None:
        # An agent that uses `random` then plays an episode alike on any worker, in any order.
        random.seed(first_view)
        self.turn = self._source() if isinstance(self._source, type) else self._source


def _import_file(file: str) -> ModuleType:
    path = Path(file).resolve(strict=True)
    name = path.stem
    if name.isidentifier() and name not in {*sys.modules, *sys.stdlib_module_names}:
        sys.path.insert(0, str(path.parent))
    else:
        # The file must not take the place of a module that has its name.
        name = "glowwood_agent"
        sys.path.append(str(path.parent))
    spec = spec_from_file_location(name, path)
    assert spec
    assert spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _is_users_own(module: object) -> bool:
    libraries = [sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages()]
    libraries.append(str(Path(__file__).parents[2]))
    file = _file_of(module)
    return file is not None and not any(map(file.is_relative_to, libraries))


def _file_of(module: object) -> Path | None:
    # A lazy module would run code if it were asked for the attribute.
    file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
    return Path(file) if isinstance(file, str) else None


def _digest(pickled: bytes, modules: list[ModuleType | None]) -> str:
    digest = sha256(CLASS_ID.sub(b"", pickled))
    for file in filter(None, map(_file_of, modules)):
        with suppress(OSError):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The pipes are ours alone: the agent reads nothing, and what it prints goes to stderr.
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        # A forked child that kept the pipe open would hide this process's death.
        pipe = replies.fileno()
        os.register_at_fork(after_in_child=lambda: os.dup2(null, pipe, inheritable=False))
    atexit.register(_kill_group, os.getpid())
    inbox = Inbox()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    runner = Runner()
    while message := inbox.get():
        with suppress(BrokenPipeError):
            replies.write(_answer(runner, *message) + b"\n")
            replies.flush()


def _listen(requests: BinaryIO, inbox: Inbox) -> None:
    try:
        while True:
            inbox.put(pickle.load(requests))
    except (EOFError, pickle.UnpicklingError):
        inbox.put(None)
        time.sleep(GRACE_SECONDS)
        _kill_group(os.getpid())
        os._exit(0)


def _kill_group(leader: int) -> None:
    """End this process with all that the agent started, since the worker may be gone."""
    if sys.platform != "win32" and os.getpid() == os.getpgrp() == leader:
        os.killpg(leader, signal.SIGKILL)


def _answer(runner: Runner, request: str, argument: object) -> bytes:
    try:
        return msgspec.json.encode((None, getattr(runner, request)(argument)), enc_hook=from_array)
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        report = "".join(traceback.format_exception(type(error), error, frames))[-MAX_TRACEBACK:]
        return msgspec.json.encode((report.encode(errors="replace").decode(), None))


if __name__ == "__main__":
    main()
