"""`glowwood pack make`, `show` and `check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from glowwood.cli.options import GameName, Scheduler, Workers
from glowwood.core.data import read_range
from glowwood.core.errors import printable
from glowwood.core.pack import PACK_SEED, PackLevel
from glowwood.games import get_game
from glowwood.system.files import write_json

if TYPE_CHECKING:
    from glowwood.packs.checking import LevelCheck

PackName = Annotated[
    str, typer.Argument(help="A shipped pack's name, or a file of a pack, a level or puzzles.")
]


def make(
    game: GameName,
    grade: Annotated[str, typer.Option(help="1 to 5, or a range such as 1-5.")],
    out: Annotated[Path, typer.Option(dir_okay=False, help="The pack's file.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same levels.")] = 0,
    count: Annotated[int, typer.Option(min=1, help="Levels of each grade.")] = 10,
    proofs: Annotated[
        Path | None, typer.Option(file_okay=False, help="A folder for each level's proof.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The name that the pack carries.")] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Make graded levels. If it is interrupted, the same command resumes."""
    from glowwood.packs.making import make_pack
    from glowwood.packs.proofs import write_proofs
    from glowwood.system.progress import progress_bar

    checkpoint = out.with_name(f"{out.name}.resume")
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        with progress_bar("Levels") as report:
            made = make_pack(
                game,
                grade=read_range(grade, "--grade"),
                seed=seed,
                count=count,
                name=name,
                workers=workers,
                scheduler=scheduler,
                checkpoint=checkpoint,
                on_progress=report,
            )
    except BaseException:
        if checkpoint.exists():
            typer.echo(f"{checkpoint} keeps the levels so far: the same command resumes.", err=True)
        raise
    if proofs:
        write_proofs(proofs, made.proofs)
    write_json(out, made.pack.dump(), indent=1)
    checkpoint.unlink(missing_ok=True)
    typer.echo(f"Wrote {len(made.pack.levels):,} levels to {out}.", err=True)


def show(
    game: GameName,
    pack: PackName,
    as_json: Annotated[bool, typer.Option("--json", help="Print the pack as JSON.")] = False,
) -> None:
    """Print a pack's levels. Exits 1 if any is broken, after printing the rest."""
    from glowwood.packs.loading import open_pack

    engine, reading = get_game(game), open_pack(game, pack)
    if as_json:
        typer.echo(msgspec.json.encode(reading.pack.dump()))
    else:
        for entry in reading.pack.levels:
            seen = engine.observe(engine.init(PACK_SEED, level=entry.level))
            typer.echo(f"{printable(_heading(entry))}\n{engine.describe(seen)}\n")
    for fault in reading.faults:
        typer.echo(printable(f"glowwood: {fault}"), err=True)
    raise typer.Exit(bool(reading.faults))


def check(
    game: GameName,
    pack: PackName,
    proofs: Annotated[Path | None, typer.Option(help="A folder of proofs, as ID.json.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for each level.")] = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Say whether each level is solved, and how hard it is. Exits 1 if any fails."""
    from glowwood.packs.checking import check_pack

    passed = total = 0
    for found in check_pack(game, pack, proofs=proofs, workers=workers, scheduler=scheduler):
        typer.echo(msgspec.json.encode(found) if as_json else printable(_verdict(found)))
        passed += found.solved and not found.error
        total += 1
    typer.echo(f"{passed:,} of {total:,} levels pass.", err=as_json)
    raise typer.Exit(passed < total)


def _heading(entry: PackLevel) -> str:
    parts = [
        entry.title,
        entry.author and f"by {entry.author}",
        entry.grade and f"grade {entry.grade}",
    ]
    return f"== {', '.join([entry.id, *(part for part in parts if part)])}"


def _verdict(found: "LevelCheck") -> str:
    if not found.panel:
        return f"{found.id}: BROKEN, {found.error}"
    parts = ["solved" if found.solved else "NOT SOLVED, no clear was found and no proof shows one"]
    if found.grade:
        stated = found.stated_grade not in (None, found.grade)
        parts[0] += f", grade {found.grade}" + f" (the pack says {found.stated_grade})" * stated
    if found.solved:
        cleared = [member for member, clears in found.panel.items() if clears]
        parts.append(f"cleared by {', '.join(cleared) or 'none of the panel'}")
    if found.tricks:
        parts.append(f"needs {', '.join(found.tricks)}")
    if found.error:
        parts.append(f"FAILED, {found.error}")
    return f"{found.id}: {'; '.join(parts)}"
