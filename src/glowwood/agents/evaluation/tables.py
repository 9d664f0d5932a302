"""Results and comparisons as tables for a terminal."""

from rich import box
from rich.console import Console
from rich.table import Table

from glowwood.agents.episode import Result
from glowwood.agents.evaluation.comparison import Comparison
from glowwood.agents.evaluation.intervals import Estimate
from glowwood.agents.evaluation.results import SHARE_CLEARED, Results, grade_name
from glowwood.core.errors import printable

# Each measure's label and number format.
ROWS = {
    SHARE_CLEARED: ("Share cleared", ".1%"),
    "shareOfPar": ("Share of par", ".1%"),
    "score": ("Score", ",.0f"),
    "levelsCleared": ("Levels cleared", ".2f"),
    "levelsWithoutHints": ("  without hints", ".2f"),
    "refusedActions": ("Refused actions", ".2f"),
}


def print_results(results: Results) -> None:
    print(heading(results))
    Console().print(estimates_table(results.summary, "Mean"))
    if any(row.grade for row in results.grades):
        Console().print(grades_table(results))


def heading(results: Results) -> str:
    if results.pack:
        parts = [f"pack {results.pack.name or results.pack.digest}", f"levels {len(results.runs)}"]
    else:
        parts = [results.suite or "", f"seeds {len(results.runs)}", f"levels {results.levels}"]
    extras = {
        f"from level {results.start_at}": results.start_at != 1,
        "from a level of your own": results.level is not None,
        f"budget {results.budget}": results.budget,
        f"turns {results.turns}": results.turns,
        "no hints": not results.hints and not results.pack,
    }
    parts += [text for text, holds in extras.items() if holds]
    return printable(f"{results.agent} on {results.game} ({', '.join(filter(None, parts))})")


def estimates_table(estimates: dict[str, Estimate], title: str, sign: str = "") -> Table:
    # On a pack the share cleared says all that the counts of levels would.
    hidden = ("levelsCleared", "levelsWithoutHints") if SHARE_CLEARED in estimates else ()
    table = _table("", title, "95% interval")
    for name, (label, form) in ROWS.items():
        if name in estimates and name not in hidden:
            table.add_row(label, *_cells(estimates[name], sign + form))
    return table


def grades_table(results: Results) -> Table:
    table = _table("Grade", "Cleared", "Share", "95% interval")
    for row in results.grades:
        counted = f"{row.cleared} of {row.levels}"
        table.add_row(grade_name(row.grade), counted, *_cells(row.share, ".1%"))
    return table


def grade_differences_table(comparison: Comparison) -> Table:
    table = _table("Grade", "Levels", "A cleared", "B cleared", "B - A", "95% interval")
    for row in comparison.grades:
        counts = map(str, (row.levels, row.first_cleared, row.second_cleared))
        table.add_row(grade_name(row.grade), *counts, *_cells(row.difference, "+.1%"))
    return table


def seeds_table(comparison: Comparison) -> Table:
    table = _table("Seed", "A score", "B score", "B - A", "A levels", "B levels")
    for pair in comparison.pairs:
        runs = pair.first, pair.second
        table.add_row(
            str(pair.seed),
            *(f"{run.score:,}{' (crash)' if run.ending == 'crash' else ''}" for run in runs),
            f"{pair.second.score - pair.first.score:+,}",
            *(str(run.levels_cleared) for run in runs),
        )
    return table


def levels_table(comparison: Comparison) -> Table:
    """The levels that only one of the two cleared."""
    table = _table("Level", "Grade", "A", "B")
    for pair in comparison.pairs:
        if pair.first.levels_cleared != pair.second.levels_cleared:
            verdicts = map(_verdict, (pair.first, pair.second))
            table.add_row(printable(pair.id or ""), grade_name(pair.first.grade), *verdicts)
    return table


def interval(value: Estimate, form: str) -> str:
    return "needs 2 runs" if value.low is None else f"{value.low:{form}} to {value.high:{form}}"


def _verdict(run: Result) -> str:
    return "cleared" if run.levels_cleared else "crash" if run.ending == "crash" else "failed"


def _cells(value: Estimate, form: str) -> tuple[str, str]:
    return format(value.mean, form), interval(value, form)


def _table(label: str, *numbers: str) -> Table:
    table = Table(label, box=box.SIMPLE_HEAD)
    for header in numbers:
        table.add_column(header, justify="right")
    return table
