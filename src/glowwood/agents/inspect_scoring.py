"""Scoring the episodes of Inspect samples, and reading their results from a log."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec

import msgspec

from glowwood.agents.episode import Episode, Result
from glowwood.agents.evaluation.intervals import proportion
from glowwood.agents.evaluation.job import Job
from glowwood.agents.evaluation.results import Results
from glowwood.agents.inspect_play import SETTINGS, TURNS, episode_in
from glowwood.core.data import convert
from glowwood.core.errors import InputError
from glowwood.system.extras import needs
from glowwood.system.files import write_json

with needs("inspect"):
    import anyio
    from inspect_ai.log import read_eval_log, read_eval_log_samples, transcript
    from inspect_ai.scorer import (
        Metric,
        SampleScore,
        Score,
        Scorer,
        Target,
        Value,
        mean,
        metric,
        scorer,
        stderr,
    )
    from inspect_ai.solver import TaskState

P = ParamSpec("P")

MEASURES = ("share_of_par", "score", "levels_cleared", "levels_without_hints", "refused_actions")
NOT_PLAYED = (
    "the solver never played the episode. Give an agent the tools from game_tools(), or play on "
    "current_episode(): both are in glowwood.agents.inspect_tasks"
)


def rescorable(metrics: Any) -> Callable[[Callable[P, Scorer]], Callable[P, Scorer]]:
    """Inspect's `scorer`, for one that `inspect score LOG` can find.

    A log names a scorer without its package, so it is registered a second time under that name.
    """

    def register(factory: Callable[P, Scorer]) -> Callable[P, Scorer]:
        @wraps(factory)
        def without_package(*args: P.args, **kwargs: P.kwargs) -> Scorer:
            return factory(*args, **kwargs)

        without_package.__module__ = ""
        scorer(metrics)(without_package)
        return scorer(metrics)(factory)

    return register


@metric
def share_cleared() -> Metric:
    """The share of levels cleared, overall and for each grade, with 95% intervals."""

    def compute(scores: list[SampleScore]) -> Value:
        grades = [(score.sample_metadata or {}).get("grade") for score in scores]
        cleared = [score.score.as_float() for score in scores]
        groups = {"all": cleared} if scores else {}
        for grade in sorted(filter(None, set(grades))):
            pairs = zip(grades, cleared, strict=True)
            groups[f"grade_{grade}"] = [value for of, value in pairs if of == grade]
        figures: dict[str, float | None] = {}
        for name, values in groups.items():
            share = proportion(sum(values), len(values))
            figures |= {name: share.mean, f"{name}_low": share.low, f"{name}_high": share.high}
        return figures

    return compute


@rescorable({name: [mean(), stderr()] for name in MEASURES})
def against_par(replays: str) -> Scorer:
    return _scorer(replays, lambda result: {name: getattr(result, name) for name in MEASURES})


@rescorable([share_cleared()])
def level_cleared(replays: str) -> Scorer:
    return _scorer(replays, lambda result: result.levels_cleared)


def save_replay(replays: str, state: TaskState) -> None:
    if TURNS in state.store:
        write_json(_replay_path(replays, state), episode_in(state.store).replay().dump())


def read_log(path: Path) -> Results:
    """A log's episodes as results. A sample that has no score is left out."""
    try:
        spec = read_eval_log(path, header_only=True).eval
    except (ValueError, KeyError, EOFError) as error:
        raise InputError(f"{path} is not a log that Inspect can read: {error}") from None
    if "job" not in (spec.metadata or {}):
        raise InputError(f"{path} is not the log of a Glowwood game, or is too old to compare")
    if (spec.config.epochs or 1) > 1:
        raise InputError(f"{path} has several epochs, and results have one episode of each level")
    job = convert({**(spec.metadata or {})["job"], "agent": spec.model}, Job, f"log {path}")
    runs = {}
    for sample in read_eval_log_samples(path, all_samples_required=False):
        for score in (sample.scores or {}).values():
            if "result" in (score.metadata or {}):
                runs[sample.id] = convert((score.metadata or {})["result"], Result, f"log {path}")
    if not runs:
        raise InputError(f"{path} has no scored sample")
    if len(runs) != spec.dataset.samples:
        job = msgspec.structs.replace(job, suite=None)
    return Results.of(job, list(runs.values()))


def _scorer(replays: str, value_of: Callable[[Result], Value]) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        episode = _played_in(state)
        # Scoring gets half of a sample's time limit, and finding par can take longer.
        with anyio.CancelScope(shield=True):
            result = await anyio.to_thread.run_sync(episode.result)
        path = _replay_path(replays, state)
        replay = episode.replay().dump()
        return Score(
            value=value_of(result),
            explanation=f"{episode.report()}\nReplay: {path}",
            metadata={"result": msgspec.to_builtins(result), "replay": replay, "file": str(path)},
        )

    return score


def _played_in(state: TaskState) -> Episode:
    if SETTINGS not in state.store:
        # A log of release 1 has nothing in its store, and each of its replies was a turn.
        state.store.set(SETTINGS, state.metadata)
        state.store.set(TURNS, [said.text for said in state.messages if said.role == "assistant"])
    if TURNS not in state.store and not _had_its_chance():
        raise InputError(NOT_PLAYED)
    return episode_in(state.store)


def _had_its_chance() -> bool:
    """Whether the model was offered the tool, or a limit came first. Then 0 is a true score."""
    return any(
        event.event == "sample_limit"
        or (event.event == "model" and any(tool.name == "play" for tool in event.tools))
        for event in transcript().events
    )


def _replay_path(replays: str, state: TaskState) -> Path:
    return Path(replays, f"{state.metadata['game']}-{state.metadata['seed']}-{state.uuid}.json")
