"""A set of results, as `results.json` holds it, and the comparison of two."""

import math

import msgspec

from glowwood.agents.episode import Result
from glowwood.agents.evaluation.intervals import Estimate, estimate
from glowwood.agents.evaluation.job import Job
from glowwood.core.data import convert
from glowwood.core.errors import InputError
from glowwood.core.versions import check_versions

# Each measure's name in JSON, and its field in a Result.
MEASURES = {
    "shareOfPar": "share_of_par",
    "score": "score",
    "levelsCleared": "levels_cleared",
    "levelsWithoutHints": "levels_without_hints",
    "refusedActions": "refused_actions",
}


class Results(Job, frozen=True, kw_only=True):
    summary: dict[str, Estimate]
    runs: list[Result]

    @classmethod
    def of(cls, job: Job, runs: list[Result]) -> "Results":
        summary = {
            name: estimate(
                [getattr(run, field) for run in runs],
                least=0,
                most=job.levels if name.startswith("levels") else math.inf,
            )
            for name, field in MEASURES.items()
        }
        return cls(**msgspec.structs.asdict(job), summary=summary, runs=runs)

    @classmethod
    def load(cls, data: object, name: str = "results") -> "Results":
        stamp = convert(data, _Stamp, name)
        check_versions(stamp.version, stamp.ladder, name)
        return convert(data, cls, name)

    @property
    def crashes(self) -> list[Result]:
        return [run for run in self.runs if run.ending == "crash"]


class Pair(msgspec.Struct, frozen=True):
    seed: int
    first: Result
    second: Result


class Comparison(msgspec.Struct, frozen=True, rename="camel"):
    """Two agents on the seeds that both played. A difference is the second less the first."""

    first: str
    second: str
    first_wins: int
    second_wins: int
    ties: int
    unpaired_seeds: int
    differences: dict[str, Estimate]
    pairs: list[Pair]


def compare(first: Results, second: Results) -> Comparison:
    for setting in ("game", "levels", "budget"):
        if (one := getattr(first, setting)) != (other := getattr(second, setting)):
            raise InputError(f"these results differ in {setting}: {one} and {other}")
    seconds = {run.seed: run for run in second.runs}
    pairs = [Pair(run.seed, run, seconds[run.seed]) for run in first.runs if run.seed in seconds]
    if not pairs:
        raise InputError("these results have no seed in common")
    return Comparison(
        first=first.agent,
        second=second.agent,
        first_wins=sum(pair.first.score > pair.second.score for pair in pairs),
        second_wins=sum(pair.first.score < pair.second.score for pair in pairs),
        ties=sum(pair.first.score == pair.second.score for pair in pairs),
        unpaired_seeds=len(first.runs) + len(second.runs) - 2 * len(pairs),
        differences={
            name: estimate([getattr(p.second, field) - getattr(p.first, field) for p in pairs])
            for name, field in MEASURES.items()
        },
        pairs=pairs,
    )


class _Stamp(msgspec.Struct):
    version: int
    ladder: int
