"""`glowwood bot`: the reference bot plays, and writes its replay."""

from pathlib import Path
from typing import Annotated

import typer

from glowwood.cli import episode_options as options
from glowwood.cli.options import GameName
from glowwood.system.files import STANDARD_STREAM, write_json


def bot(
    game: GameName,
    seed: Annotated[int, typer.Option(help="The seed whose levels are played.")] = 0,
    levels: Annotated[
        int | None,
        typer.Option(min=1, help="Levels to clear.", show_default="10, or 1 with --level-file"),
    ] = None,
    start_at: options.StartAt = 1,
    level_file: options.LevelFile = None,
    out: Annotated[
        Path, typer.Option(help="Where the replay goes.", show_default="-, for standard output")
    ] = STANDARD_STREAM,
) -> None:
    """Let the reference bot clear levels, and write its replay. Exits 1 if a level beats it."""
    from glowwood.agents.bots import bot_of
    from glowwood.agents.referee import Referee
    from glowwood.agents.settings import DEFAULT_LEVELS, Settings
    from glowwood.core.episode_rules import Conditions
    from glowwood.core.errors import InputError

    if out.is_dir():
        raise InputError(f"{out} is a folder: name a file, or - for standard output")
    level = options.read_level(game, level_file)
    settings = Settings(
        game=game,
        seed=seed,
        levels=levels or (DEFAULT_LEVELS if level is None else 1),
        start_at=start_at,
        level=level,
        conditions=Conditions(charge_time=False),
    )
    run = Referee(settings)
    run.play_out(bot_of(run.game, "reference"))
    replay = run.replay()
    write_json(out, replay.dump())
    summary = f"Cleared {len(run.outcomes)} of {settings.levels} levels"
    summary += f", with a score of {replay.score:,}."
    # A pipe or a device may be standard output by another name, and that must stay pure JSON.
    saved = out != STANDARD_STREAM and out.is_file() and not out.is_symlink()
    typer.echo(f"{summary} Replay: {out}" if saved else summary, err=not saved)
    if run.ending == "budget":
        typer.echo("The bot stopped there: a replay has no room for more actions.", err=True)
    elif run.ending != "complete":
        typer.echo(f"The bot found no way to clear level {start_at + len(run.outcomes)}.", err=True)
    raise typer.Exit(run.ending != "complete")
