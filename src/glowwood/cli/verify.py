"""`glowwood verify`."""

from pathlib import Path
from typing import Annotated

import typer

from glowwood.core.errors import InputError, printable
from glowwood.core.replay import Replay
from glowwood.games import get_game, verification
from glowwood.system.files import read_json


def verify(
    files: Annotated[list[Path], typer.Argument(help="Replay files.")],
    budget: Annotated[
        int, typer.Option(min=1, help="The most work for one file, in estimated seconds.")
    ] = verification.DEFAULT_BUDGET,
) -> None:
    """Play replays again, and check the score that each claims."""
    failed = False
    for path in files:
        try:
            replay = Replay.load(read_json(path))
            end = verification.verify(replay, budget=budget)
            run = f"{get_game(replay.game).name} seed {replay.seed}"
            verdict = f"ok, {run} scores {end.score} and reaches level {end.level}"
        except InputError as error:
            verdict, failed = f"FAILED, {error}", True
        typer.echo(printable(f"{path}: {verdict}"))
    if failed:
        raise typer.Exit(1)
