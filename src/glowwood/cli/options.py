"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from glowwood.games import GAMES

GameName = Annotated[str, typer.Argument(help=f"{' or '.join(GAMES)}.")]
Workers = Annotated[
    int | None, typer.Option(min=1, help="Processes to use.", show_default="one for each core")
]
Scheduler = Annotated[
    str | None, typer.Option(help="The address of a Dask scheduler, to use its workers instead.")
]
