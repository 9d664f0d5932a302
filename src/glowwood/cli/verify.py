"""`glowwood verify`."""

from pathlib import Path
from typing import Annotated

import typer

from glowwood.core.actions import Verdict
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.games import get_game
from glowwood.system.files import read_json


def verify(
    files: Annotated[list[Path], typer.Argument(help="Replay files.")],
    budget: Annotated[
        int, typer.Option(min=1, help="The most work for one file, in estimated seconds.")
    ] = 60,
) -> None:
    """Play replays again, and check the score that each claims."""
    failed = False
    for path in files:
        try:
            typer.echo(f"{path}: ok, {_confirm(Replay.load(read_json(path)), budget)}")
        except InputError as error:
            typer.echo(f"{path}: FAILED, {error}")
            failed = True
    if failed:
        raise typer.Exit(1)


def _confirm(replay: Replay, budget: int) -> str:
    game = get_game(replay.game)
    state, effort, first_refusal = replay.first_state(game), 0, ""
    for number, data in enumerate(replay.actions, 1):
        action = game.admit(state, data)
        if isinstance(action, Verdict):
            first_refusal = first_refusal or f"; action {number} was refused: {action.message}"
            continue
        effort += game.effort(state, action)
        if effort > budget * 1_000_000:
            raise InputError(f"action {number} passes the limit on work: raise --budget to go on")
        state = game.apply(state, action)
    end = game.progress(state)
    if end.score != replay.score:
        claim = f"it claims {replay.score}, but its actions score {end.score}"
        raise InputError(claim + first_refusal)
    return f"{game.name} seed {replay.seed} scores {end.score} and reaches level {end.level}"
