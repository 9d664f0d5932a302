"""Arguments and options that several commands share."""

import re
from typing import Annotated

import typer

from glowwood.core.errors import InputError
from glowwood.games import GAMES

GameName = Annotated[str, typer.Argument(help=f"{' or '.join(GAMES)}.")]
Workers = Annotated[
    int | None, typer.Option(min=1, help="Processes to use.", show_default="one for each core")
]
Scheduler = Annotated[
    str | None, typer.Option(help="The address of a Dask scheduler, to use its workers instead.")
]


def read_range(text: str, option: str) -> range:
    """The numbers in text such as "3" or "1-20"."""
    match = re.fullmatch(r"\s*(\d{1,12})\s*(?:-\s*(\d{1,12})\s*)?", text)
    if not match or not (numbers := range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise InputError(f"{option} takes a number, or a rising range such as 1-5")
    return numbers
