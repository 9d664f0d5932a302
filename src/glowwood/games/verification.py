"""Checking the score that a replay claims."""

from glowwood.core.actions import Verdict
from glowwood.core.errors import InputError
from glowwood.core.game import Progress
from glowwood.core.replay import Replay
from glowwood.games import get_game

DEFAULT_BUDGET = 60


def verify(replay: object, *, budget: int = DEFAULT_BUDGET) -> Progress:
    """Play a replay, or its plain data, again, and say where the run ends.

    Raises `InputError` if it does not earn its score, or takes over `budget` estimated seconds.
    """
    run = replay if isinstance(replay, Replay) else Replay.load(replay)
    game = get_game(run.game)
    state, effort, first_refusal = run.first_state(game), 0, ""
    for number, data in enumerate(run.actions, 1):
        action = game.admit(state, data)
        if isinstance(action, Verdict):
            first_refusal = first_refusal or f"; action {number} was refused: {action.message}"
            continue
        effort += game.effort(state, action)
        if effort > budget * 1_000_000:
            raise InputError(f"action {number} passes the limit on work: raise --budget to go on")
        state = game.apply(state, action)
    end = game.progress(state)
    if end.score != run.score:
        raise InputError(f"it claims {run.score}, but its actions score {end.score}{first_refusal}")
    return end
