"""`glowwood bot`: the reference bot plays, and writes its replay."""

from pathlib import Path
from typing import Annotated

import typer

from glowwood.system.files import read_text


def bot(
    game: Annotated[str, typer.Argument(help="glowmarch or tentwood.")],
    seed: Annotated[int, typer.Option(help="The ladder to climb.")] = 0,
    levels: Annotated[
        int | None,
        typer.Option(min=1, help="Levels to clear.", show_default="10, or 1 with --level-file"),
    ] = None,
    start_at: Annotated[int, typer.Option(help="The level to begin on.")] = 1,
    level_file: Annotated[
        Path | None, typer.Option(help="A cavern or puzzle of your own, played as level 1.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Where the replay goes.", show_default="standard output")
    ] = None,
) -> None:
    """Let the reference bot clear levels, and write its replay. Exits 1 if a level beats it."""
    import json

    from glowwood.agents.bots import bot_of
    from glowwood.agents.referee import Referee
    from glowwood.agents.settings import Settings
    from glowwood.core.episode_rules import Conditions
    from glowwood.system.files import write_json

    level = None if level_file is None else _read_level(level_file)
    levels = levels or (10 if level is None else 1)
    untimed = Conditions(charge_time=False)
    run = Referee(
        Settings(
            game=game, seed=seed, levels=levels, start_at=start_at, level=level, conditions=untimed
        )
    )
    run.play_out(bot_of(run.game, "reference"))
    replay = run.replay()
    if out is None:
        typer.echo(json.dumps(replay.dump()))
    else:
        write_json(out, replay.dump())
    summary = f"Cleared {len(run.outcomes)} of {levels} levels, with a score of {replay.score:,}."
    typer.echo(summary if out is None else f"{summary} Replay: {out}", err=out is None)
    if run.ending == "budget":
        typer.echo("The bot stopped there: a replay has no room for more actions.", err=True)
    elif run.ending != "complete":
        typer.echo(f"The bot found no way to clear level {start_at + len(run.outcomes)}.", err=True)
    raise typer.Exit(run.ending != "complete")


def _read_level(path: Path) -> object:
    """JSON, or else text for the game to read, as Tentwood does its puzzle formats."""
    from glowwood.core.data import parse_json

    text = read_text(path)
    return parse_json(text, str(path)) if text.lstrip().startswith(("{", '"')) else text
