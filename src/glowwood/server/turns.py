"""What the agent API answers, apart from HTTP. Workers run these too, so they take slugs."""

from typing import Any, Literal

import msgspec

from glowwood.core.actions import ACCEPTED, Verdict
from glowwood.core.errors import InputError
from glowwood.games import GAMES, AnyGame

View = Literal["json", "text"]

MAX_ACTIONS = 2_000
# In the units of `Game.effort`.
MAX_EFFORT = 500_000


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
