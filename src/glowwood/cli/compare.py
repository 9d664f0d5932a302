"""`glowwood compare`: two sets of results, seed by seed."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glowwood.system.files import read_json

if TYPE_CHECKING:
    from glowwood.agents.evaluation.results import Results


def compare(
    a: Annotated[Path, typer.Argument(help="A folder that eval wrote, or its results.json.")],
    b: Annotated[Path, typer.Argument(help="Another.")],
    plot: Annotated[Path | None, typer.Option(help="Plot how far both get, to this file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
) -> None:
    """Compare two evaluations seed by seed, with 95% intervals for the paired differences."""
    import msgspec
    from rich.console import Console

    from glowwood.agents.evaluation import results, tables
    from glowwood.agents.evaluation.plot import plot_reach

    first, second = _read_results(a), _read_results(b)
    comparison = results.compare(first, second)
    if plot:
        plot_reach([first, second], plot)
    if as_json:
        typer.echo(msgspec.json.encode(comparison))
        return
    console = Console(markup=False, highlight=False, emoji=False)
    typer.echo(f"A: {tables.heading(first)}\nB: {tables.heading(second)}")
    console.print(tables.pairs_table(comparison))
    console.print(tables.estimates_table(comparison.differences, "Mean of B - A", sign="+"))
    typer.echo(
        f"Seeds won: A {comparison.first_wins}, B {comparison.second_wins}, tied {comparison.ties}."
    )
    if comparison.unpaired_seeds:
        typer.echo(f"Seeds left out, as only one set has them: {comparison.unpaired_seeds}.")


def _read_results(path: Path) -> "Results":
    from glowwood.agents.evaluation.folder import RESULTS
    from glowwood.agents.evaluation.results import Results

    file = path / RESULTS if path.is_dir() else path
    return Results.load(read_json(file), f"results file {file}")
