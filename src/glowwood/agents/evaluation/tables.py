"""Results and comparisons as tables for a terminal."""

from rich import box
from rich.table import Table

from glowwood.agents.evaluation.intervals import Estimate
from glowwood.agents.evaluation.results import Comparison, Results

# Each measure's label and number format.
ROWS = {
    "shareOfPar": ("Share of par", ".1%"),
    "score": ("Score", ",.0f"),
    "levelsCleared": ("Levels cleared", ".2f"),
    "levelsWithoutHints": ("  without hints", ".2f"),
    "refusedActions": ("Refused actions", ".2f"),
}


def heading(results: Results) -> str:
    suite = f"{results.suite}, " if results.suite else ""
    size = f"seeds {len(results.runs)}, levels {results.levels}, budget {results.budget}"
    return f"{results.agent} on {results.game} ({suite}{size})"


def estimates_table(estimates: dict[str, Estimate], title: str, sign: str = "") -> Table:
    table = _table("", title, "95% interval")
    for name, (label, form) in ROWS.items():
        value = estimates[name]
        table.add_row(label, format(value.mean, sign + form), interval(value, sign + form))
    return table


def interval(value: Estimate, form: str) -> str:
    return "needs 2 seeds" if value.low is None else f"{value.low:{form}} to {value.high:{form}}"


def pairs_table(comparison: Comparison) -> Table:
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


def _table(label: str, *numbers: str) -> Table:
    table = Table(label, box=box.SIMPLE_HEAD)
    for header in numbers:
        table.add_column(header, justify="right")
    return table
