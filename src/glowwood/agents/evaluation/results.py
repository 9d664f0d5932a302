"""A set of results, as `results.json` holds it."""

import math
from collections.abc import Sequence

import msgspec

from glowwood.agents.episode import Result
from glowwood.agents.evaluation.intervals import Estimate, estimate, proportion
from glowwood.agents.evaluation.job import Job
from glowwood.core.data import convert
from glowwood.core.versions import check_versions

# Each measure's name in JSON, and its field in a Result.
MEASURES = {
    "shareOfPar": "share_of_par",
    "score": "score",
    "levelsCleared": "levels_cleared",
    "levelsWithoutHints": "levels_without_hints",
    "refusedActions": "refused_actions",
}
# The headline of a pack's results.
SHARE_CLEARED = "shareCleared"


class GradeResult(msgspec.Struct, frozen=True):
    """How the levels of one grade went. Those with no grade have the grade `None`."""

    grade: int | None
    levels: int
    cleared: int
    share: Estimate


class Results(Job, frozen=True, kw_only=True):
    summary: dict[str, Estimate]
    # Empty unless a pack was played.
    grades: list[GradeResult] = msgspec.field(default_factory=list)
    runs: list[Result]

    @classmethod
    def of(cls, job: Job, runs: list[Result]) -> "Results":
        summary = {
            name: estimate(values, 0, job.levels if name.startswith("levels") else math.inf)
            for name, values in measures_of(runs).items()
        }
        grades = []
        if job.pack:
            grades = [_grade_result(grade, of_grade) for grade, of_grade in by_grade(runs).items()]
            summary = {SHARE_CLEARED: _grade_result(None, runs).share, **summary}
        fields = {name: getattr(job, name) for name in Job.__struct_fields__}
        return cls(**fields, summary=summary, grades=grades, runs=runs)

    @classmethod
    def load(cls, data: object, name: str = "results") -> "Results":
        stamp = convert(data, _Stamp, name)
        check_versions(stamp.version, stamp.ladder, name)
        return convert(data, cls, name)

    @property
    def crashes(self) -> list[Result]:
        return [run for run in self.runs if run.ending == "crash"]


def measures_of(runs: Sequence[Result]) -> dict[str, list[float]]:
    """Each run's value of each measure that all of them have."""
    columns = {name: [getattr(run, field) for run in runs] for name, field in MEASURES.items()}
    return {name: values for name, values in columns.items() if None not in values}


def grade_name(grade: int | None) -> str:
    return "none" if grade is None else str(grade)


def by_grade(runs: Sequence[Result]) -> dict[int | None, list[Result]]:
    grades = sorted({run.grade for run in runs}, key=lambda grade: grade or math.inf)
    return {grade: [run for run in runs if run.grade == grade] for grade in grades}


def _grade_result(grade: int | None, runs: Sequence[Result]) -> GradeResult:
    cleared = sum(run.levels_cleared for run in runs)
    return GradeResult(grade, len(runs), cleared, proportion(cleared, len(runs)))


class _Stamp(msgspec.Struct):
    version: int
    ladder: int
