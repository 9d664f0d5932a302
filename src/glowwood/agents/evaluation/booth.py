"""A user's agent, kept in a process of its own.

Only views go in and only actions come out. So the agent cannot reach the seed or the state, and
however it dies, the episode and its replay survive it.
"""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

import msgspec

from glowwood.core.errors import InputError

_current = threading.local()


class AgentError(Exception):
    """The agent raised, died or ran out of time."""


class Booth:
    def __init__(self, agent: str) -> None:
        self.agent = agent
        self._timed_out = False
        command = [sys.executable, "-m", "glowwood.agents.evaluation.guest"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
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
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        timer = threading.Timer(timeout or 0, self._time_out)
        if timeout:
            timer.start()
        with suppress(OSError):
            pickle.dump((request, argument), requests)
            requests.flush()
        line = replies.readline()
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
        with suppress(OSError), self._process:
            pass
        self._process.wait()

    def _time_out(self) -> None:
        self._timed_out = True
        self._process.kill()

    def _cause_of_death(self) -> str:
        code = self._process.returncode
        return f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"


def booth_for(agent: str) -> Booth:
    """This thread's booth. It lasts from seed to seed, so a model is loaded only once."""
    booth: Booth | None = getattr(_current, "booth", None)
    if booth is None or booth.agent != agent or not booth.alive:
        if booth:
            booth.close()
        booth = _current.booth = Booth(agent)
    return booth


def last_line(error: str) -> str:
    return error.strip().rpartition("\n")[2]
