"""The plot of how far runs get."""

from collections.abc import Sequence
from pathlib import Path

from glowwood.agents.evaluation.intervals import wilson
from glowwood.agents.evaluation.results import Results
from glowwood.core.errors import InputError
from glowwood.system.extras import needs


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


def plot_reach(sets: Sequence[Results], path: Path) -> None:
    with needs("plot"):
        from matplotlib.figure import Figure
        from matplotlib.ticker import MaxNLocator, PercentFormatter

    figure = Figure(figsize=(7, 4.2), dpi=130, layout="constrained")
    axes = figure.subplots()
    for number, results in enumerate(sets):
        total, colour, levels = len(results.runs), f"C{number}", range(1, results.levels + 1)
        # Matplotlib reads text between dollars as a formula, and hides a label that starts with _.
        name = " " + results.agent.replace("$", r"\$")
        for counts, style, verb in ((reached, "o-", "reach"), (cleared, ".:", "clear")):
            shares = [hits / total for hits in counts(results)]
            axes.plot(levels, shares, style, color=colour, label=f"{name}: runs that {verb} it")
        low, high = zip(*(wilson(hits, total) for hits in reached(results)), strict=True)
        axes.fill_between(levels, low, high, color=colour, alpha=0.15, linewidth=0)
    axes.set(xlabel="Level", ylabel="Share of runs", ylim=(-0.03, 1.03))
    axes.set_title(f"How far runs get in {sets[0].game} (band: 95% interval)", loc="left")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    figure.legend(loc="outside lower center", ncols=len(sets), frameon=False)
    try:
        figure.savefig(path)
    except ValueError as error:
        raise InputError(f"cannot write {path}: {error}") from None
