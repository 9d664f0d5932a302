"""`glowwood generate`: new Tents puzzles, in formats that other programs open."""

import secrets
from enum import StrEnum
from typing import Annotated

import typer

from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.errors import InputError

USUAL_SIDE = 10
USUAL_TIER = 3


class Format(StrEnum):
    TATHAM = "tatham"
    PUZZLINK = "puzzlink"
    GRID = "grid"
    JSON = "json"


def generate(
    rows: Annotated[
        int | None, typer.Option(help=f"2 to 30. Default: as --cols, or {USUAL_SIDE}.")
    ] = None,
    cols: Annotated[int | None, typer.Option(help="2 to 30. Default: as --rows.")] = None,
    tier: Annotated[
        int | None, typer.Option(help=f"The reasoning it takes, 1 to 5. Default: {USUAL_TIER}.")
    ] = None,
    camp: Annotated[
        int | None, typer.Option(min=1, help="Take this camp of the seed's ladder instead.")
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(min=-MAX_SAFE_INTEGER, max=MAX_SAFE_INTEGER, help="Default: a random one."),
    ] = None,
    count: Annotated[
        int, typer.Option(min=1, help="Go on through the next seeds, or the next camps.")
    ] = 1,
    style: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TATHAM,
) -> None:
    """Make Tents puzzles that have one solution and need no guessing."""
    from glowwood.games.tentwood import camps
    from glowwood.games.tentwood.formats import WRITERS

    if camp is not None and (rows, cols, tier) != (None, None, None):
        raise InputError("the ladder sets a camp's size and tier: drop --rows, --cols and --tier")
    if seed is None:
        seed = secrets.randbelow(10**9)
    sides = [side for side in (rows, cols) if side is not None] or [USUAL_SIDE]
    for index in range(count):
        if camp is not None:
            puzzle = camps.generate(seed, camp + index)
        else:
            grade = USUAL_TIER if tier is None else tier
            puzzle = camps.make(sides[0], sides[-1], grade, seed + index)
        gap = "\n" if index and style is Format.GRID else ""
        typer.echo(gap + WRITERS[style](puzzle))
