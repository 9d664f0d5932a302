"""`glowwood mcp`: the games as tools for an MCP client."""

from pathlib import Path
from typing import Annotated

import typer


def mcp(
    seeds: Annotated[
        str | None,
        typer.Option(
            help="Deal these seeds in order, and let the model choose none: standard-v1, or 0-9.",
            show_default="a hidden random seed",
        ),
    ] = None,
    levels: Annotated[int, typer.Option(help="Levels in an episode.")] = 10,
    budget: Annotated[
        int | None, typer.Option(help="Actions in an episode.", show_default="by game and levels")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(help="The folder for replays.", show_default="in your user data folder"),
    ] = None,
) -> None:
    """Serve the games to an MCP client on standard input and output."""
    from platformdirs import user_data_path

    from glowwood.agents.mcp_server import Table, create_server

    replays = (out or user_data_path("glowwood") / "replays").resolve()
    create_server(Table(replays, seeds, levels, budget)).run("stdio")
