"""`glowwood compare`: two sets of results, seed by seed or level by level."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glowwood.system.files import read_json

if TYPE_CHECKING:
    from glowwood.agents.evaluation.comparison import Comparison
    from glowwood.agents.evaluation.results import Results


def compare(
    a: Annotated[
        Path, typer.Argument(help="A folder that eval wrote, a results file, or an Inspect log.")
    ],
    b: Annotated[
        Path | None, typer.Argument(help="Another. Without it, A is shown on its own.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(help="Plot them, to this file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
) -> None:
    """Pair the episodes of two evaluations, and give their differences with 95% intervals."""
    import msgspec

    from glowwood.agents.evaluation import comparison, tables
    from glowwood.agents.evaluation.plot import plot_results

    sets = [_read_results(path) for path in (a, b) if path]
    found = comparison.compare(*sets) if b else None
    if plot:
        plot_results(sets, plot)
    if as_json:
        typer.echo(msgspec.json.encode(found or sets[0]))
    elif found:
        _print_comparison(found, *sets)
    else:
        tables.print_results(sets[0])


def _print_comparison(found: "Comparison", first: "Results", second: "Results") -> None:
    from rich.console import Console

    from glowwood.agents.evaluation import tables

    console = Console(markup=False, highlight=False, emoji=False)
    typer.echo(f"A: {tables.heading(first)}\nB: {tables.heading(second)}")
    if not first.pack:
        console.print(tables.seeds_table(found))
    elif found.first_wins or found.second_wins:
        console.print(tables.levels_table(found))
    if any(row.grade for row in found.grades):
        console.print(tables.grade_differences_table(found))
    console.print(tables.estimates_table(found.differences, "Mean of B - A", sign="+"))
    unit = "Levels" if first.pack else "Seeds"
    typer.echo(f"{unit} won: A {found.first_wins}, B {found.second_wins}, tied {found.ties}.")
    if found.unpaired_seeds:
        typer.echo(f"{unit} left out, as only one set has them: {found.unpaired_seeds}.")


def _read_results(path: Path) -> "Results":
    from glowwood.agents.evaluation.folder import RESULTS
    from glowwood.agents.evaluation.results import Results

    file = path / RESULTS if path.is_dir() else path
    data = None if file.suffix == ".eval" else read_json(file)
    if data is None or (isinstance(data, dict) and "eval" in data):
        from glowwood.agents.inspect_scoring import read_log

        return read_log(file)
    return Results.load(data, f"results file {file}")
