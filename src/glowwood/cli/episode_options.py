"""The options that say which episodes `eval`, `mcp` and `bot` play."""

from pathlib import Path
from typing import Annotated

import typer

Levels = Annotated[
    int | None,
    typer.Option(help="Levels in an episode.", show_default="10, or 1 with --level-file"),
]
StartAt = Annotated[int, typer.Option(help="The level to begin on.")]
LevelFile = Annotated[
    Path | None,
    typer.Option("--level-file", "--level", help="A level of your own, played as level 1."),
]
Pack = Annotated[
    str | None,
    typer.Option(help="A file, or challenge-v1. Each level gets one attempt, without hints."),
]
Budget = Annotated[
    int | None, typer.Option(help="Actions in an episode.", show_default="by game and levels")
]
Turns = Annotated[
    int | None,
    typer.Option(help="Turns in an episode.", show_default="by level on a pack, else no limit"),
]
Hints = Annotated[bool | None, typer.Option(help="Allow hints.", show_default="not on a pack")]


def read_level(game: str, path: Path | None) -> object:
    from glowwood.agents.selection import load_level

    return None if path is None else load_level(game, path)
