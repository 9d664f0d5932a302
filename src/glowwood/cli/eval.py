"""`glowwood eval`: an agent's results across seeds, or on a pack."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from glowwood.cli import episode_options as options
from glowwood.cli.options import GameName, Scheduler, Workers
from glowwood.core.errors import printable

if TYPE_CHECKING:
    from glowwood.agents.evaluation.results import Results

CRASHES_SHOWN = 5


def evaluate(
    game: GameName,
    agent: Annotated[
        str,
        typer.Option(help="A bot such as random or greedy, module:callable, or file.py:callable."),
    ] = "reference",
    seeds: Annotated[
        str | None,
        typer.Option(help="A suite, or seeds such as 0-99,200.", show_default="standard-v1"),
    ] = None,
    levels: options.Levels = None,
    start_at: options.StartAt = 1,
    level_file: options.LevelFile = None,
    pack: options.Pack = None,
    budget: options.Budget = None,
    turns: options.Turns = None,
    hints: options.Hints = None,
    par: Annotated[
        bool | None,
        typer.Option(help="Let the reference bot play to find par.", show_default="not on a pack"),
    ] = None,
    view: Annotated[
        Literal["data", "text", "png"], typer.Option(help="What your agent is given.")
    ] = "data",
    timeout: Annotated[
        float | None, typer.Option(help="Seconds after which a turn counts as a crash.")
    ] = None,
    load_timeout: Annotated[
        float | None,
        typer.Option(help="Seconds for importing your agent.", show_default="--timeout plus 15"),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            help="The folder for results. Episodes already in it are not played again.",
            show_default="results/GAME-AGENT-N",
        ),
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    plot: Annotated[bool, typer.Option(help="Plot the results.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Score an agent across seeds, or on a pack. The same command resumes an interrupted run."""
    import msgspec

    from glowwood.agents.evaluation import running, tables
    from glowwood.system.parallel import LostWorkersError
    from glowwood.system.progress import progress_bar

    reached = ""

    def progress(done: int, total: int) -> None:
        nonlocal reached
        reached = f" after {done} of {total} {'levels' if pack else 'seeds'}"
        draw(done, total)

    try:
        with progress_bar("Episodes") as draw:
            results = running.evaluate(
                game,
                agent,
                seeds=seeds,
                levels=levels,
                budget=budget,
                turns=turns,
                start_at=start_at,
                level=options.read_level(game, level_file),
                pack=pack,
                hints=hints,
                view=view,
                timeout=timeout,
                load_timeout=load_timeout,
                find_par=par,
                out=out,
                plot=plot,
                workers=workers,
                scheduler=scheduler,
                progress=progress,
            )
    except LostWorkersError as error:
        raise LostWorkersError(f"{error}: give the same command to resume") from None
    except (KeyboardInterrupt, SystemExit) as stop:
        typer.echo(f"Interrupted{reached}. Give the same command to resume.", err=True)
        raise SystemExit(getattr(stop, "code", 130)) from None
    if as_json:
        typer.echo(msgspec.json.encode(results))
    else:
        tables.print_results(results)
    _report_crashes(results)
    raise typer.Exit(len(results.crashes) == len(results.runs))


def _report_crashes(results: "Results") -> None:
    from glowwood.agents.evaluation.agent_process import last_line

    unit = "level" if results.pack else "seed"
    if crashes := results.crashes:
        counted = f"{len(crashes)} of {len(results.runs)} {unit}s"
        typer.echo(f"The agent crashed on {counted}; results.json has the details.", err=True)
    for run in crashes[:CRASHES_SHOWN]:
        typer.echo(printable(f"  {unit} {run.key}: {last_line(run.error or '')[:200]}"), err=True)
