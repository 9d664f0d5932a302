"""A moment of a run, as the page names it: an earlier state, and what the player did since.

The page counts only the ticks of `playing`, and stamps each move with the tick that was on the
screen. Playing up to that tick here is what makes a mark land there, however late it arrives.
"""

from collections import deque
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from glowwood.core.actions import Verdict, refusal
from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.errors import InputError
from glowwood.games.glowmarch.actions import AnyAction, Tick
from glowwood.games.glowmarch.constants import MAX_TICK_COUNT
from glowwood.games.glowmarch.game import Glowmarch
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.ticks import play_ticks
from glowwood.play.daily import refuse_practice

GAME = Glowmarch()
MAX_MOVES = 500
TOO_LATE = refusal("too_late", "the stream had stopped before that move")

TickNumber = Annotated[int, Meta(ge=0, le=MAX_SAFE_INTEGER)]


class Move(msgspec.Struct, frozen=True):
    tick: TickNumber
    action: AnyAction


class Moment(msgspec.Struct, frozen=True):
    """Tick `at`, reached from the `state` of an earlier `tick`."""

    state: Any
    tick: TickNumber
    at: TickNumber
    moves: Annotated[list[Move], Meta(max_length=MAX_MOVES)] = []


class PracticeMoment(Moment, frozen=True, kw_only=True):
    """A moment at which the player asks for help."""

    today: int

    def playhead(self) -> "Playhead":
        """A playhead at this moment. Raises `InputError` on a seed that is kept for ranked runs."""
        playhead = Playhead(self)
        refuse_practice(playhead.state.seed, self.today)
        playhead.seek()
        return playhead


class Playhead:
    """Plays from a moment's state through its moves. It never plays a tick that loses the run."""

    def __init__(self, moment: Moment) -> None:
        if not moment.tick <= moment.at <= moment.tick + MAX_TICK_COUNT:
            raise InputError(f"`at` must be from 0 to {MAX_TICK_COUNT} ticks after `tick`")
        ticks = [moment.tick, *(move.tick for move in moment.moves)]
        if ticks != sorted(ticks):
            raise InputError("moves must be in order of tick, and none before the state")
        self.state = GAME.load_state(moment.state)
        self.tick, self.goal = moment.tick, moment.at
        self.moves = deque(moment.moves)
        self.verdicts: list[Verdict] = []
        # The tick and state just after the latest move.
        self.moved: tuple[int, State] | None = None
        self._first_stage = self.state.stage

    def seek(self) -> None:
        """Go to the moment, or as near as time will run, and make the moves that are due there."""
        self._make_moves()
        while self.tick < self.goal and self._run_to(self._next_stop()):
            self._make_moves()

    def next_state(self) -> State | None:
        """The state a tick from now, unless time stands still or that tick would end the run."""
        if self.state.phase != "playing":
            return None
        after = play_ticks(self.state, 1)
        return None if after.phase == "done" else after

    def step(self, next_state: State) -> None:
        self.state, self.tick = next_state, self.tick + 1
        self._make_moves()

    def _next_stop(self) -> int:
        return min(self.goal, self.moves[0].tick) if self.moves else self.goal

    def _run_to(self, tick: int) -> bool:
        before = self.state
        if before.phase != "playing":
            return False
        after = play_ticks(before, tick - self.tick)
        played = before.clock_ticks - after.clock_ticks
        if after.phase == "done":
            played -= 1
            after = play_ticks(before, played) if played else before
        self.state, self.tick = after, self.tick + played
        return played > 0

    def _make_moves(self) -> None:
        while self.moves and self.moves[0].tick == self.tick:
            action = self.moves.popleft().action
            verdict = GAME.check(self.state, action)
            if verdict.ok:
                self._bound_work(action)
                self.state = GAME.apply(self.state, action)
            self.verdicts.append(verdict)
            self.moved = self.tick, self.state

    def _bound_work(self, action: AnyAction) -> None:
        if not isinstance(action, Tick):
            return
        if action.count != max(1, self.state.beat_ticks):
            raise InputError("a tick among the moves must be one tick, or the rest of a beat")
        if self.state.phase == "stageClear" and self.state.stage != self._first_stage:
            raise InputError("the moves may reach only one new cavern")
