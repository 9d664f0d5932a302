"""`glowwood eval`: an agent's score across seeds."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from glowwood.agents.evaluation.folder import Folder
    from glowwood.agents.evaluation.results import Results
    from glowwood.agents.evaluation.workers import Played

CRASHES_SHOWN = 5


def evaluate(
    game: Annotated[str, typer.Argument(help="glowmarch or tentwood.")],
    agent: Annotated[
        str, typer.Option(help="random, greedy, reference, module:callable or file.py:callable.")
    ] = "reference",
    seeds: Annotated[str, typer.Option(help="A suite, or seeds such as 0-99,200.")] = "standard-v1",
    levels: Annotated[int, typer.Option(help="Levels in an episode.")] = 10,
    budget: Annotated[
        int | None, typer.Option(help="Actions in an episode.", show_default="by game and levels")
    ] = None,
    view: Annotated[
        Literal["data", "text", "png"], typer.Option(help="What your agent is given.")
    ] = "data",
    timeout: Annotated[
        float | None, typer.Option(help="Seconds after which a turn counts as a crash.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            help="The folder for results. Seeds already in it are not played again.",
            show_default="results/GAME-AGENT-N",
        ),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="one for each core")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    plot: Annotated[bool, typer.Option(help="Plot how far the runs get.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Score an agent across seeds. Give the same command again to resume an interrupted run."""
    import msgspec

    from glowwood.agents.evaluation.folder import Folder
    from glowwood.agents.evaluation.job import make_job
    from glowwood.agents.evaluation.workers import on_cluster, on_this_machine

    job, chosen = make_job(game, agent, seeds, levels, budget, view, timeout)
    folder = Folder(out, job, chosen) if out else Folder.under(Path("results"), job, chosen)
    if folder.runs:
        typer.echo(f"Resuming {folder.path}: {len(folder.runs)} of {len(chosen)} done.", err=True)
    if pending := folder.pending:
        played = (
            on_cluster(job, pending, scheduler)
            if scheduler
            else on_this_machine(job, pending, workers)
        )
        _record_all(played, folder, len(chosen))
    results = folder.finish()
    if as_json:
        typer.echo(msgspec.json.encode(results))
    else:
        _print_table(results)
    _report_crashes(results)
    if plot:
        _try_to_plot(results, folder.path / "reach.png")
    typer.echo(f"Results and replays are in {folder.path}", err=True)
    raise typer.Exit(len(results.crashes) == len(chosen))


def _record_all(played: "Played", folder: "Folder", total: int) -> None:
    from contextlib import closing

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with progress, closing(played):
            bar = progress.add_task("Seeds", total=total, completed=len(folder.runs))
            for result, replay in played:
                folder.record(result, replay)
                progress.advance(bar)
    except KeyboardInterrupt:
        done = f"{len(folder.runs)} of {total} seeds"
        typer.echo(f"Interrupted after {done}. Give the same command to resume.", err=True)
        raise typer.Exit(130) from None


def _print_table(results: "Results") -> None:
    from rich.console import Console

    from glowwood.agents.evaluation import tables

    typer.echo(tables.heading(results))
    Console().print(tables.estimates_table(results.summary, "Mean"))


def _report_crashes(results: "Results") -> None:
    from glowwood.agents.evaluation.booth import last_line

    if crashes := results.crashes:
        counted = f"{len(crashes)} of {len(results.runs)} seeds"
        typer.echo(f"The agent crashed on {counted}; results.json has the details.", err=True)
    for run in crashes[:CRASHES_SHOWN]:
        typer.echo(f"  seed {run.seed}: {last_line(run.error or '')[:200]}", err=True)


def _try_to_plot(results: "Results", path: Path) -> None:
    from glowwood.agents.evaluation.plot import plot_reach
    from glowwood.system.extras import MissingExtraError

    try:
        plot_reach([results], path)
    except MissingExtraError as error:
        typer.echo(f"No plot, as {error}", err=True)
