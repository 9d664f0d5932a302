"""Running an evaluation, from Python or for `glowwood eval`."""

import sys
import uuid
from collections.abc import Callable, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, get_args

import cloudpickle
import msgspec

from glowwood.agents.bots import bot_names
from glowwood.agents.evaluation.agent_process import AgentSource, close_processes, fingerprint_of
from glowwood.agents.evaluation.folder import Folder, Order, open_folder, open_folder_under
from glowwood.agents.evaluation.job import Job, View, play_item
from glowwood.agents.evaluation.plot import plot_results
from glowwood.agents.evaluation.results import Results
from glowwood.agents.selection import Item, Seeds, key_of, select
from glowwood.core.errors import InputError
from glowwood.games import get_game
from glowwood.packs.loading import PackSource
from glowwood.system.extras import MissingExtraError
from glowwood.system.parallel import core_count, start_workers

MAX_SECONDS = 1_000_000
# With a timeout for turns and none for loading, loading may take this much longer than a turn.
LOADING_SECONDS = 15


def evaluate(
    game: str,
    agent: str | Callable[..., Any] = "reference",
    *,
    seeds: Seeds | None = None,
    levels: int | None = None,
    budget: int | None = None,
    turns: int | None = None,
    start_at: int = 1,
    level: object = None,
    pack: PackSource | None = None,
    hints: bool | None = None,
    view: View = "data",
    timeout: float | None = None,
    load_timeout: float | None = None,
    find_par: bool | None = None,
    out: str | PathLike[str] | None = None,
    plot: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    say: Callable[[str], object] = lambda note: print(note, file=sys.stderr),
) -> Results:
    """Play an episode for each seed, or for each level of a pack, as `glowwood eval` does.

    `agent` is a bot's name, "module:callable", "file.py:callable", or the callable or class itself.
    Results and replays go to the folder `out`, or else to a new one under `results`. The same call
    resumes an interrupted run. `progress` is given the episodes done and their total, and `say`
    any note for the user.
    """
    selection, items = select(
        game,
        seeds=seeds,
        levels=levels,
        budget=budget,
        turns=turns,
        start_at=start_at,
        level=level,
        pack=pack,
        hints=hints,
    )
    _check_options(view, workers, timeout, load_timeout)
    if load_timeout is None and timeout is not None:
        load_timeout = timeout + LOADING_SECONDS
    source = _source_of(game, agent, view, load_timeout)
    tidy_up = partial(close_processes, source.evaluation if source else "")
    count = min(core_count() if workers is None else workers, len(items))
    with start_workers(count, scheduler, tidy_up) as pool:
        fields: dict[str, Any] = msgspec.structs.asdict(selection) | {
            "agent": source.name if source else agent,
            "fingerprint": next(pool.in_order(fingerprint_of, [source])) if source else None,
            "view": view,
            "timeout": timeout,
            "find_par": pack is None if find_par is None else find_par,
        }
        order = Order(**fields, seeds=list(map(key_of, items)))
        with (
            open_folder_under(Path("results"), order, say)
            if out is None
            else open_folder(Path(out), order)
        ) as folder:
            _announce(folder, items, say)
            pending = [item for item in items if key_of(item) not in folder.runs]
            progress(len(folder.runs), len(items))
            for played in pool.as_finished(partial(play_item, Job(**fields), source), pending):
                folder.record(*played)
                progress(len(folder.runs), len(items))
            results = folder.finish()
    if plot:
        try:
            plot_results([results], folder.path / ("grades.png" if results.pack else "reach.png"))
        except MissingExtraError as error:
            say(f"No plot, as {error}")
    say(f"Results and replays are in {folder.path}")
    return results


def _check_options(view: str, workers: int | None, *timeouts: float | None) -> None:
    if view not in get_args(View):
        raise InputError(f"view must be one of {', '.join(get_args(View))}")
    if workers is not None and workers < 0:
        raise InputError("workers must be at least 0, which plays in this process")
    if not all(seconds is None or 0 < seconds <= MAX_SECONDS for seconds in timeouts):
        raise InputError(f"a timeout must be over 0 seconds, and at most {MAX_SECONDS:,}")


def _source_of(
    game: str, agent: str | Callable[..., Any], view: View, load_timeout: float | None
) -> AgentSource | None:
    """How the workers get the agent. A built-in bot needs nothing."""
    source = partial(AgentSource, load_timeout=load_timeout, evaluation=uuid.uuid4().hex)
    if not isinstance(agent, str):
        name = getattr(agent, "__name__", type(agent).__name__)
        try:
            return source(name=name, pickled=cloudpickle.dumps(agent), import_path=tuple(sys.path))
        except Exception as error:
            advice = "pass a class, or name it as module:callable"
            raise InputError(f"{name} cannot be sent to a process ({error}): {advice}") from None
    if ":" in agent:
        return source(name=agent)
    if agent not in (bots := bot_names(get_game(game))):
        raise InputError(f"there is no agent {agent!r}: name {', '.join(bots)} or module:callable")
    if view != "data":
        raise InputError("the built-in bots play from the data view only")
    return None


def _announce(folder: Folder, items: Sequence[Item], say: Callable[[str], object]) -> None:
    if not folder.runs:
        return
    say(f"Resuming {folder.path}: {len(folder.runs)} of {len(items)} done.")
    afresh = "To start afresh, choose another --out."
    if crashes := sum(run.ending == "crash" for run in folder.runs.values()):
        say(f"The agent crashed on {crashes} of those, and they stay as they are. {afresh}")
    if folder.agent_unchecked:
        say(f"That run does not record the agent's code, so a change would go unnoticed. {afresh}")
