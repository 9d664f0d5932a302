"""The plot of a set of results."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from glowwood.agents.evaluation.intervals import wilson
from glowwood.agents.evaluation.results import SHARE_CLEARED, Results, by_grade, grade_name
from glowwood.core.errors import InputError
from glowwood.system.extras import needs

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def reached(results: Results) -> list[int]:
    """How many runs reach each level."""
    runs = results.runs
    return [sum(len(run.outcomes) >= index for run in runs) for index in range(results.levels)]


def cleared(results: Results) -> list[int]:
    """How many clear it. Skipping reaches a level as well as clearing does, so both are shown."""
    return [
        sum(index < len(run.outcomes) and run.outcomes[index] != "skipped" for run in results.runs)
        for index in range(results.levels)
    ]


def plot_results(sets: Sequence[Results], path: Path) -> None:
    """Plot comparable results: the share cleared by grade on a pack, or else how far runs get."""
    with needs("plot"):
        from matplotlib.figure import Figure
        from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(7, 4.2), dpi=130, layout="constrained")
    axes = figure.subplots()
    (_draw_grades if sets[0].pack else _draw_reach)(axes, sets)
    axes.set_ylim(-0.03, 1.03)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    figure.legend(loc="outside lower center", ncols=len(sets), frameon=False)
    try:
        figure.savefig(path)
    except ValueError as error:
        raise InputError(f"cannot write {path}: {error}") from None


def _draw_reach(axes: "Axes", sets: Sequence[Results]) -> None:
    from matplotlib.ticker import MaxNLocator

    for number, results in enumerate(sets):
        total, colour = len(results.runs), f"C{number}"
        levels = range(results.start_at, results.start_at + results.levels)
        for counts, style, verb in ((reached, "o-", "reach"), (cleared, ".:", "clear")):
            shares = [hits / total for hits in counts(results)]
            label = f" {_literal(results.agent)}: runs that {verb} it"
            axes.plot(levels, shares, style, color=colour, label=label)
        low, high = zip(*(wilson(hits, total) for hits in reached(results)), strict=True)
        axes.fill_between(levels, low, high, color=colour, alpha=0.15, linewidth=0)
    axes.set(xlabel="Level", ylabel="Share of runs")
    axes.set_title(f"How far runs get in {sets[0].game} (band: 95% interval)", loc="left")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.ticklabel_format(axis="x", useOffset=False, style="plain")


def _draw_grades(axes: "Axes", sets: Sequence[Results]) -> None:
    first = sets[0]
    grades = list(by_grade([run for results in sets for run in results.runs]))
    for number, results in enumerate(sets):
        shares = [*(row.share for row in results.grades), results.summary[SHARE_CLEARED]]
        columns = [*(grades.index(row.grade) for row in results.grades), len(grades)]
        places = [at + (number - (len(sets) - 1) / 2) * 0.16 for at in columns]
        means = [share.mean for share in shares]
        below = [share.mean - (share.low or 0) for share in shares]
        above = [(share.high or 0) - share.mean for share in shares]
        label = f" {_literal(results.agent)}, on {len(results.runs)} levels"
        axes.errorbar(places, means, [below, above], fmt="o", capsize=4, label=label)
    axes.axvline(len(grades) - 0.5, color="0.6", linewidth=0.8, linestyle=":")
    axes.set_xticks(range(len(grades) + 1), [*map(grade_name, grades), "all"])
    axes.set(xlabel="Grade", ylabel="Share of levels cleared", xlim=(-0.5, len(grades) + 0.5))
    name = _literal(first.pack.name) if first.pack else ""
    axes.set_title(f"{first.game} {name} (bars: 95% intervals)", loc="left")


def _literal(text: str) -> str:
    """Matplotlib reads text between dollars as a formula.

    It also hides a label that starts with an underscore, which is why labels start with a space.
    """
    return text.replace("$", r"\$")
