"""`glowwood verify`."""

from pathlib import Path
from typing import Annotated

import typer

from glowwood.cli.files import read_json
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.games import get_game


def verify(files: Annotated[list[Path], typer.Argument(help="Replay files.")]) -> None:
    """Play replays again, and check the score that each claims."""
    failed = False
    for path in files:
        try:
            typer.echo(f"{path}: ok, {_confirm(Replay.load(read_json(path)))}")
        except InputError as error:
            typer.echo(f"{path}: FAILED, {error}")
            failed = True
    if failed:
        raise typer.Exit(1)


def _confirm(replay: Replay) -> str:
    game = get_game(replay.game)
    state, first_refusal = replay.first_state(game), ""
    for number, action in enumerate(replay.actions, 1):
        state, verdict = game.attempt(state, action)
        if not verdict.ok and not first_refusal:
            first_refusal = f"; action {number} was refused: {verdict.message}"
    end = game.progress(state)
    if end.score != replay.score:
        claim = f"it claims {replay.score}, but its actions score {end.score}"
        raise InputError(claim + first_refusal)
    return f"{game.name} seed {replay.seed} scores {end.score} and reaches level {end.level}"
