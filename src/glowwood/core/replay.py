"""Replays: a run as its seed and its actions."""

import operator
from collections.abc import Iterator
from typing import Any

import msgspec

from glowwood.core.actions import Verdict
from glowwood.core.data import convert
from glowwood.core.errors import InputError
from glowwood.core.game import Game, S
from glowwood.core.versions import LADDER, VERSION, check_versions

MAX_ACTIONS = 200_000


class Replay(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """A run. Its `score` is a claim, and counts only once the actions have been played again."""

    version: int = VERSION
    ladder: int = LADDER
    game: str
    seed: int
    level: Any = None
    start_at: int = 1
    actions: list[Any]
    score: int

    @classmethod
    def load(cls, data: object) -> "Replay":
        """The replay in plain data. Raises `InputError` if it is none."""
        stamp = convert(data, _Stamp, "replay")
        check_versions(stamp.version, stamp.ladder, "replay")
        replay = convert(data, cls, "replay")
        if len(replay.actions) > MAX_ACTIONS:
            raise InputError(f"a replay may hold at most {MAX_ACTIONS:,} actions")
        return replay

    def dump(self) -> dict[str, Any]:
        """The replay as plain JSON data, with `level` and `startAt` only if the run had them."""
        data: dict[str, Any] = msgspec.to_builtins(self, enc_hook=operator.index)
        if self.level is None:
            del data["level"]
        if self.start_at == 1:
            del data["startAt"]
        return data

    def first_state(self, game: Game[S, Any, Any]) -> S:
        return game.init(self.seed, level=self.level, start_at=self.start_at, ladder=self.ladder)

    def steps(self, game: Game[S, Any, Any]) -> Iterator[tuple[S, Verdict]]:
        """The state and the verdict after each action. A refused action changes nothing."""
        state = self.first_state(game)
        for action in self.actions:
            state, verdict = game.attempt(state, action)
            yield state, verdict

    def last_state(self, game: Game[S, Any, Any]) -> S:
        state = self.first_state(game)
        for action in self.actions:
            state = game.step(state, action)
        return state


class _Stamp(msgspec.Struct):
    version: int
    ladder: int
