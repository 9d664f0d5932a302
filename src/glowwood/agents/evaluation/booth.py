"""A user's agent, kept in a process of its own.

Only views go in and only actions come out. So the agent cannot reach the seed or the state, and
however it dies, the episode and its replay survive it.
"""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any, cast

import msgspec

from glowwood.core.errors import InputError

# By evaluation and thread. A cluster's workers outlive an evaluation, and the agent's code may
# change before the next.
_booths: dict[tuple[str, int], "Booth"] = {}


class AgentError(Exception):
    """The agent raised, died or ran out of time."""


class Booth:
    def __init__(self, agent: str) -> None:
        self._timed_out = False
        command = [sys.executable, "-P", "-m", "glowwood.agents.evaluation.guest"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._requests = cast("IO[bytes]", self._process.stdin)
        self._replies = cast("IO[bytes]", self._process.stdout)
        try:
            self.ask("load", agent)
        except AgentError as error:
            self.close()
            raise InputError(f"cannot load {agent}: {last_line(str(error))}") from None

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: str, argument: object, timeout: float | None = None) -> Any:
        """Call one of the guest's methods."""
        timer = threading.Timer(timeout or 0, self._time_out)
        if timeout:
            timer.start()
        with suppress(OSError):
            pickle.dump((request, argument), self._requests)
            self._requests.flush()
        line = self._replies.readline()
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
        """The guest leaves when its input ends."""
        with suppress(OSError):
            self._requests.close()
        self._process.wait()
        self._replies.close()

    def _time_out(self) -> None:
        self._timed_out = True
        self._process.kill()

    def _cause_of_death(self) -> str:
        code = self._process.returncode
        return f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"


def booth_for(agent: str, evaluation: str) -> Booth:
    """This thread's booth. It lasts from seed to seed, so a model is loaded only once."""
    key = evaluation, threading.get_ident()
    if key not in _booths or not _booths[key].alive:
        _booths[key] = Booth(agent)
    return _booths[key]


def close_booths(evaluation: str) -> None:
    for key in list(_booths):
        if key[0] == evaluation:
            _booths.pop(key).close()


def last_line(error: str) -> str:
    return error.strip().rpartition("\n")[2]
