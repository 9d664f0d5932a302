"""Beginning a run and playing turns, for the agent API and the pages.

Worker processes run these too, so they take a game's slug and give JSON.
"""

from typing import Any, Literal

import msgspec

from glowwood.core.actions import ACCEPTED, Verdict
from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER
from glowwood.games import GAMES, AnyGame, get_game
from glowwood.play.call import INLINE_EFFORT, Call

View = Literal["json", "text"]

MAX_ACTIONS = 2_000
# In the units of `Game.effort`.
MAX_EFFORT = 500_000


class Start(msgspec.Struct, frozen=True, rename="camel"):
    game: str
    seed: int
    level: Any = None
    start_at: int = 1
    ladder: int = LADDER


class Turn(msgspec.Struct, frozen=True):
    game: str
    state: Any
    actions: list[Any]


def first_turn(
    slug: str, seed: int, level: object, start_at: int, ladder: int, view: View
) -> bytes:
    game = GAMES[slug]
    state = game.init(seed, level=level, start_at=start_at, ladder=ladder)
    head = {"seed": state.seed, "ladder": state.ladder}
    return msgspec.json.encode(head | _standing(game, state, view) | {"spec": game.spec})


def play(slug: str, state: Any, actions: list[Any], view: View, effort: int) -> bytes | None:
    """Play up to a refusal or a change of scene. `None` if that would take more than `effort`."""
    game = GAMES[slug]
    verdict, applied = ACCEPTED, 0
    for data in actions:
        action = game.admit(state, data)
        if isinstance(action, Verdict):
            verdict = action
            break
        effort -= game.effort(state, action)
        if effort < 0:
            return None
        before, state = game.progress(state), game.apply(state, action)
        applied += 1
        if not game.progress(state).follows_on_from(before):
            break
    outcome: dict[str, Any] = msgspec.to_builtins(verdict)
    return msgspec.json.encode(outcome | {"applied": applied} | _standing(game, state, view))


def play_all(slug: str, state: Any, actions: list[Any], view: View) -> bytes:
    """`play`, with the most effort that one call may take."""
    turn = play(slug, state, actions, view, MAX_EFFORT)
    if turn is None:
        raise InputError("these actions are too much work for one call: send fewer at a time")
    return turn


def judge(slug: str, state: Any, actions: list[Any]) -> bytes:
    game = GAMES[slug]
    return msgspec.json.encode({"results": [game.is_valid_action(state, a) for a in actions]})


def check_count(actions: list[Any]) -> None:
    if len(actions) > MAX_ACTIONS:
        raise InputError(f"one call may carry at most {MAX_ACTIONS:,} actions")


def _standing(game: AnyGame, state: Any, view: View) -> dict[str, Any]:
    observation, progress = game.observe(state), game.progress(state)
    return {
        "state": state,
        "observation": game.describe(observation) if view == "text" else observation,
        "legalActions": game.list_actions(state, brief=view == "text"),
        "score": progress.score,
        "gameOver": progress.game_over,
    }


def _init(start: Start) -> msgspec.Raw:
    slug = get_game(start.game).slug
    return msgspec.Raw(
        first_turn(slug, start.seed, start.level, start.start_at, start.ladder, "json")
    )


def _act(turn: Turn) -> msgspec.Raw:
    return msgspec.Raw(play_all(turn.game, _state_of(turn), turn.actions, "json"))


def _act_quickly(turn: Turn) -> msgspec.Raw | None:
    played = play(turn.game, _state_of(turn), turn.actions, "json", INLINE_EFFORT)
    return None if played is None else msgspec.Raw(played)


def _state_of(turn: Turn) -> Any:
    check_count(turn.actions)
    return get_game(turn.game).load_state(turn.state)


CALLS: list[Call[Any]] = [
    Call("init", Start, _init, "play"),
    Call("action", Turn, _act, "play", quick=_act_quickly),
]
