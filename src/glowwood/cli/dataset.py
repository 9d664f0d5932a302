"""`glowwood dataset`: rows of a single-turn task, as JSON Lines."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import typer

from glowwood.cli.options import Workers
from glowwood.core.data import read_range


def dataset(
    task: Annotated[
        str, typer.Argument(help="tentwood-solve, glowmarch-solve or glowmarch-predict.")
    ],
    levels: Annotated[
        str | None, typer.Option(help="The ladder's levels to draw from.", show_default="1-10")
    ] = None,
    pack: Annotated[str | None, typer.Option(help="Take a pack's levels instead.")] = None,
    proofs: Annotated[Path | None, typer.Option(help="The pack's proofs, for answers.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same rows.")] = 0,
    count: Annotated[
        int | None, typer.Option(min=1, help="Rows to write.", show_default="1000, or all a pack")
    ] = None,
    split: Annotated[
        Literal["train", "test"] | None, typer.Option(show_default="train, or all a pack")
    ] = None,
    picture: Annotated[bool, typer.Option("--picture", help="Show levels as pictures.")] = False,
    worked: Annotated[bool, typer.Option("--worked", help="Add worked solutions.")] = False,
    workers: Workers = None,
) -> None:
    """Write questions and answers for language models to standard output, as JSON Lines."""
    from glowwood.tasks import make_rows

    rows = make_rows(
        task,
        levels=None if levels is None else read_range(levels, "--levels"),
        pack=pack,
        proofs=proofs,
        seed=seed,
        count=count,
        split=split,
        picture=picture,
        worked=worked,
        workers=workers,
    )
    with closing(rows):
        for row in rows:
            sys.stdout.buffer.write(msgspec.json.encode(row) + b"\n")
