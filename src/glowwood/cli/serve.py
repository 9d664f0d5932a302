"""`glowwood serve`."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None,
    typer.Option(file_okay=False, help="The leaderboard's folder.", show_default="user data"),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Server processes.")] = 1,
    data: DataOption = None,
) -> None:
    """Serve the API, and both games in the browser."""
    from glowwood.server import run

    with run.listen(host, port) as listener:
        url = run.url_of(listener)
        typer.echo(f"Glowwood is at {url}\nAgents begin at {url}/llms.txt")
        run.serve(listener, data_folder(data), workers)


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen or user_data_path("glowwood")
