"""Playing a submitted run again, to find the score that it is ranked by."""

import hashlib
from typing import Any

import msgspec
from msgspec.structs import replace

from glowwood.core.actions import Verdict
from glowwood.core.errors import InputError
from glowwood.core.ranking import Ranking
from glowwood.core.replay import Replay
from glowwood.games import AnyGame, get_game
from glowwood.play.ranked import MAX_LEVELS, MAX_TICKS, ranking_of

# A page sends none, and each costs many times what an action does to read.
MAX_MALFORMED = 10_000


class RankedRun(msgspec.Struct, frozen=True):
    # Only what was played and ranked: no refused action, no extra key, nothing from a skip on.
    replay: Replay
    level: int
    fingerprint: str
    skipped: bool


def judge(replay: Replay) -> RankedRun:
    """The part of a run that ranks. Raises `InputError`, with the cause, if none does."""
    game = get_game(replay.game)
    ranking = ranking_of(game)
    if replay.level is not None:
        raise InputError("a run on a custom level is not ranked")
    if replay.start_at != 1:
        raise InputError("a late start is not ranked: a run must begin on level 1")
    _check_guard(ranking, replay.score)

    actions = _read_actions(game, ranking, replay)
    run = _Rerun(game, ranking, replay)
    skipped = run.play(actions)
    score = run.progress.score
    _check_guard(ranking, score)
    # Nothing after a skip is played, since skips would have levels made for free.
    if score > replay.score or (score < replay.score and not skipped):
        raise InputError(f"the replay claims {replay.score:,}, but its actions score {score:,}")
    if score == 0:
        when = " before its first skip" if skipped else ""
        raise InputError(f"this run banked no points{when}, so there is nothing to rank")
    if not run.scored_on_the_clock:
        raise InputError(f"{ranking.clock_name} never ran while this run was scoring")
    ranked = replace(replay, actions=msgspec.to_builtins(run.accepted), score=score)
    return RankedRun(ranked, run.progress.level, run.fingerprint(), skipped)


def _check_guard(ranking: Ranking[Any, Any], score: int) -> None:
    if ranking.guard is not None and score > ranking.guard:
        raise InputError(f"a score of {score:,} is past the guard of {ranking.guard:,}")


def _read_actions(game: AnyGame, ranking: Ranking[Any, Any], replay: Replay) -> list[Any]:
    """The well-formed actions up to a skip. Too many ticks are refused before any is played."""
    actions, ticks, malformed = [], 0, 0
    for action in map(game.decode, replay.actions):
        if isinstance(action, Verdict):
            malformed += 1
            if malformed > MAX_MALFORMED:
                raise InputError(f"over {MAX_MALFORMED:,} of this run's actions are malformed")
            continue
        actions.append(action)
        ticks += ranking.ticks_in(action)
        if ticks > MAX_TICKS:
            raise InputError(f"a ranked run may hold at most {MAX_TICKS:,} ticks")
        if ranking.is_skip(action):
            break
    return actions


class _Rerun:
    """A run being played again.

    Its fingerprint is made of the positions that the player's moves left, each time the clock
    went on, and not of the actions. So no other spelling of the same decisions changes it.
    """

    def __init__(self, game: AnyGame, ranking: Ranking[Any, Any], replay: Replay) -> None:
        self.game, self.ranking = game, ranking
        self.state = replay.first_state(game)
        self.progress = game.progress(self.state)
        self.accepted: list[Any] = []
        self.scored_on_the_clock = False
        self._clock_ran = False
        self._before_moves = self.state
        self._positions = hashlib.sha256()

    def play(self, actions: list[Any]) -> bool:
        """Play to the end of the run or its first skip. True if it was a skip."""
        for action in actions:
            if self.game.check(self.state, action):
                if self.ranking.is_skip(action):
                    return True
                self._apply(action)
                if self.progress.game_over:
                    break
        return False

    def fingerprint(self) -> str:
        self._note_moves()
        self._positions.update(b"%d" % self.progress.score)
        return self._positions.hexdigest()

    def _apply(self, action: Any) -> None:
        after = self.game.apply(self.state, action)
        progress = self.game.progress(after)
        if progress.level > MAX_LEVELS:
            raise InputError(f"a ranked run may reach at most level {MAX_LEVELS:,}")
        is_tick = self.ranking.ticks_in(action) > 0
        # Letting time pass, or stopping, is no decision.
        if is_tick or progress.game_over:
            self._note_moves()
            self._before_moves = after
        self._clock_ran |= is_tick
        self.scored_on_the_clock |= self._clock_ran and progress.score > self.progress.score
        self.state, self.progress = after, progress
        self.accepted.append(action)

    def _note_moves(self) -> None:
        if self.state is not self._before_moves:
            position = self.ranking.position(self.state)
            if position != self.ranking.position(self._before_moves):
                self._positions.update(msgspec.json.encode(position))
