"""`glowwood mcp`: the games as tools for an MCP client."""

from pathlib import Path
from typing import Annotated

import typer

from glowwood.cli import episode_options as options


def mcp(
    seeds: Annotated[
        str | None,
        typer.Option(
            help="Play these seeds in order, and let the model choose none: standard-v1, or 0-9.",
            show_default="a hidden random seed",
        ),
    ] = None,
    levels: options.Levels = None,
    start_at: options.StartAt = 1,
    level_file: options.LevelFile = None,
    pack: options.Pack = None,
    budget: options.Budget = None,
    turns: options.Turns = None,
    hints: options.Hints = None,
    out: Annotated[
        Path | None,
        typer.Option(help="The folder for replays.", show_default="in your user data folder"),
    ] = None,
) -> None:
    """Serve the games to an MCP client on standard input and output."""
    from platformdirs import user_data_path

    from glowwood.agents.mcp_server import serve
    from glowwood.agents.mcp_session import Session

    session = Session(
        (out or user_data_path("glowwood") / "replays").resolve(),
        seeds=seeds,
        level_file=level_file,
        pack=pack,
        levels=levels,
        start_at=start_at,
        budget=budget,
        turns=turns,
        hints=hints,
    )
    serve(session)
