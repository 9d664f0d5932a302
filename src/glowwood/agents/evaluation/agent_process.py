"""A user's agent, run in a process of its own.

Only views go in and only actions come out. So the agent cannot reach the seed or the state, and
however it dies, the episode and its replay survive it.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any, cast

import msgspec

from glowwood.agents.evaluation.agent_main import GRACE_SECONDS
from glowwood.core.errors import InputError


class AgentSource(msgspec.Struct, frozen=True, kw_only=True):
    """How a worker gets an agent: by `name`, as module:callable, or else `pickled`."""

    name: str
    pickled: bytes | None = None
    import_path: tuple[str, ...] = ()
    load_timeout: float | None = None
    # A cluster's workers outlive an evaluation, and the agent may change before the next.
    evaluation: str = ""


class AgentError(Exception):
    """The agent raised, died or ran out of time."""


class AgentProcess:
    def __init__(self, source: AgentSource) -> None:
        self._timed_out = False
        command = [sys.executable, "-P", "-m", "glowwood.agents.evaluation.agent_main"]
        # In a session of its own, the agent can be killed together with all that it starts.
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self._requests = cast("IO[bytes]", self._process.stdin)
        self._replies = cast("IO[bytes]", self._process.stdout)
        try:
            where = source.name, source.pickled, source.import_path
            self.fingerprint: str = self.ask("load", where, source.load_timeout)
        except AgentError as error:
            self.close()
            advice = "; --load-timeout allows it longer" if self._timed_out else ""
            raise InputError(
                f"cannot load {source.name}: {last_line(str(error))}{advice}"
            ) from None
        except BaseException:
            self._kill()
            raise

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: str, argument: object, timeout: float | None = None) -> Any:
        """Call a method of the `Runner` in the agent's process."""
        timer = threading.Timer(timeout or 0, self._time_out)
        if timeout:
            timer.start()
        try:
            with suppress(OSError):
                pickle.dump((request, argument), self._requests)
                self._requests.flush()
            line = self._replies.readline()
        finally:
            timer.cancel()
        if self._timed_out or not line.endswith(b"\n"):
            self.close()
            cause = f"took over {timeout:g} s" if self._timed_out else self._cause_of_death()
            raise AgentError(f"the agent {cause}")
        error, answer = msgspec.json.decode(line)
        if error:
            raise AgentError(error)
        return answer

    def close(self) -> None:
        """End the agent's input, give it a moment to exit, and kill whatever is left."""
        if self._replies.closed:
            return
        with suppress(OSError):
            self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE_SECONDS)
        self._kill()
        self._process.wait()
        self._replies.close()

    def _time_out(self) -> None:
        self._timed_out = True
        self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _cause_of_death(self) -> str:
        code = self._process.returncode
        return f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"


# By evaluation and thread.
_processes: dict[tuple[str, int], AgentProcess] = {}


def process_for(source: AgentSource) -> AgentProcess:
    """This thread's agent. It lasts from episode to episode, so a model is loaded only once."""
    key = source.evaluation, threading.get_ident()
    if key in _processes and not _processes[key].alive:
        _processes.pop(key).close()
    if key not in _processes:
        _processes[key] = AgentProcess(source)
    return _processes[key]


def fingerprint_of(source: AgentSource) -> str:
    return process_for(source).fingerprint


@atexit.register
def close_processes(evaluation: str | None = None) -> None:
    for key in list(_processes):
        if evaluation in (None, key[0]):
            _processes.pop(key).close()


def last_line(error: str) -> str:
    return error.strip().rpartition("\n")[2]
