"""A replay's frames, for the viewer.

A frame is the state after one step: a single tick, or any other action, refused or not. The browser
holds the replay and sends a stretch at a time, so no call has much to do, however long the run.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from glowwood.core.actions import ACCEPTED, Verdict
from glowwood.core.errors import InputError
from glowwood.core.game import PLAYING
from glowwood.core.replay import MAX_ACTIONS, Replay
from glowwood.games import AnyGame, get_game
from glowwood.play.call import Call
from glowwood.play.ranked import MAX_LEVELS, MAX_TICKS, ranking_of

MAX_STRETCH = 1_000
# The viewer fetches frames a chunk at a time, each from a keyframe.
CHUNK_FRAMES = 240
# In the units of `Game.effort`. A call stops once it has spent this much, and says how far it got.
BUDGET = 150_000
# The browser keeps to these, since only it sees the whole run.
LIMITS = {
    "actions": MAX_ACTIONS,
    "frames": MAX_ACTIONS + MAX_TICKS,
    "levels": MAX_LEVELS,
    "stretch": MAX_STRETCH,
}


class Opening(msgspec.Struct, frozen=True):
    """What a file holds, with its list of actions emptied."""

    replay: Any


class Stretch(msgspec.Struct, frozen=True, rename="camel"):
    """Some actions, and the state before them. The first may be a tick that is partly played."""

    game: str
    state: Any
    actions: Annotated[list[Any], Meta(max_length=MAX_STRETCH)]
    ticks_done: Annotated[int, Meta(ge=0)] = 0
    max_steps: Annotated[int, Meta(ge=0, le=CHUNK_FRAMES)] = CHUNK_FRAMES


class Keyframe(msgspec.Struct, frozen=True):
    """A whole state, from which a chunk of frames is played."""

    frame: int
    level: int
    state: Any
    # Only where a level begins. The viewer needs it to name that level's cells.
    observation: Any = None


class Survey(msgspec.Struct):
    """What a stretch holds. Frames count from its state, which is frame 0."""

    # The last keyframe is where the survey stopped.
    keyframes: list[Keyframe] = []
    # For each action that was finished, the frame on which it was.
    ends: list[int] = []
    # These pair a frame with what it brought.
    refusals: list[tuple[int, Verdict]] = []
    scores: list[tuple[int, int]] = []
    finales: list[tuple[int, Any]] = []


class Step(NamedTuple):
    action: Any
    state: Any
    verdict: Verdict
    ends_action: bool
    effort: int


def open_replay(opening: Opening) -> dict[str, Any]:
    if not isinstance(opening.replay, dict) or "actions" not in opening.replay:
        raise InputError("it has no `actions`: a replay is a game, a seed, actions and a score")
    replay = Replay.load(opening.replay)
    game = get_game(replay.game)
    ranking_of(game)
    state = replay.first_state(game)
    return {
        "game": {"name": game.name, "levelName": game.level_name},
        "start": Keyframe(0, game.progress(state).level, state, game.observe(state)),
        "limits": LIMITS,
    }


def survey(stretch: Stretch) -> Survey:
    """Play a stretch and index it. Each level gets a keyframe, so `frames` never makes a level."""
    budget = BUDGET
    game = get_game(stretch.game)
    state = game.load_state(stretch.state)
    found, before, last_keyframe = Survey(), game.progress(state), 0
    for frame, step in enumerate(_steps(game, state, stretch), 1):
        now = game.progress(step.state)
        if step.ends_action:
            found.ends.append(frame)
        if not step.verdict:
            found.refusals.append((frame, step.verdict))
        if now.score != before.score:
            found.scores.append((frame, now.score))
        if now.level != before.level and (finale := ranking_of(game).finale(state, step.action)):
            found.finales.append((frame, game.observe(finale)))
        budget -= step.effort
        stops = len(found.ends) == len(stretch.actions) or budget <= 0
        if stops or now.level != before.level or frame - last_keyframe == CHUNK_FRAMES:
            opening = game.observe(step.state) if now.level != before.level else None
            found.keyframes.append(Keyframe(frame, now.level, step.state, opening))
            last_keyframe = frame
        if stops:
            break
        state, before = step.state, now
    return found


def frames(stretch: Stretch) -> dict[str, Any]:
    """The first observation, the fields that each step changes, and the state after the last."""
    budget = BUDGET
    game = get_game(stretch.game)
    state = game.load_state(stretch.state)
    first = before = game.observe(state)
    changes = []
    for step in islice(_steps(game, state, stretch), stretch.max_steps):
        state, now = step.state, game.observe(step.state)
        changes.append({field: value for field, value in now.items() if value != before[field]})
        before = now
        budget -= step.effort
        if budget <= 0:
            break
    return {"first": first, "changes": changes, "state": state}


def _steps(game: AnyGame, state: Any, stretch: Stretch) -> Iterator[Step]:
    ticks_in = ranking_of(game).ticks_in
    one_tick = game.decode({"type": "tick"})
    ticks_done = stretch.ticks_done
    for data in stretch.actions:
        action = game.admit(state, data)
        verdict = action if isinstance(action, Verdict) else ACCEPTED
        if not verdict:
            yield Step(action, state, verdict, True, 0)
        elif not ticks_in(action):
            effort, state = game.effort(state, action), game.apply(state, action)
            yield Step(action, state, verdict, True, effort)
        else:
            ticks_left, ends_action = ticks_in(action) - ticks_done, False
            while not ends_action:
                was_playing = game.progress(state).phase == PLAYING
                effort = game.effort(state, one_tick)
                state, ticks_left = game.apply(state, one_tick), ticks_left - 1
                # A batch of ticks stops early when play does.
                stopped = was_playing and game.progress(state).phase != PLAYING
                ends_action = stopped or ticks_left <= 0
                yield Step(one_tick, state, verdict, ends_action, effort)
        ticks_done = 0


CALLS: list[Call[Any]] = [
    Call("replays/open", Opening, open_replay, "replays"),
    Call("replays/survey", Stretch, survey, "replays"),
    Call("replays/frames", Stretch, frames, "replays"),
]
