"""Two sets of results, paired by seed or by level."""

from collections.abc import Sequence
from operator import sub

import msgspec

from glowwood.agents.episode import Result
from glowwood.agents.evaluation.intervals import Estimate, estimate, paired_proportions
from glowwood.agents.evaluation.results import SHARE_CLEARED, Results, by_grade, measures_of
from glowwood.core.errors import InputError


class Pair(msgspec.Struct, frozen=True):
    seed: int
    first: Result
    second: Result
    id: str | None = None


class GradeComparison(msgspec.Struct, frozen=True, rename="camel"):
    grade: int | None
    levels: int
    first_cleared: int
    second_cleared: int
    difference: Estimate


class Comparison(msgspec.Struct, frozen=True, rename="camel"):
    """Two agents on the episodes that both played. A difference is the second less the first.

    A seed is won by the higher score, and a pack's level by the only agent to clear it.
    """

    first: str
    second: str
    first_wins: int
    second_wins: int
    ties: int
    unpaired_seeds: int
    differences: dict[str, Estimate]
    grades: list[GradeComparison]
    pairs: list[Pair]


def compare(first: Results, second: Results) -> Comparison:
    """Raises `InputError` unless both played the same levels on the same conditions."""
    _check_comparable(first, second)
    others = {run.key: run for run in second.runs}
    ones = [run for run in first.runs if run.key in others]
    if not ones:
        raise InputError("these results have no seed in common")
    twos = [others[run.key] for run in ones]
    before, after = measures_of(ones), measures_of(twos)
    gaps = {name: list(map(sub, after[name], before[name])) for name in before if name in after}
    differences = {name: estimate(values) for name, values in gaps.items()}
    grades = []
    if first.pack:
        grades = [_compare_grade(grade, runs, others) for grade, runs in by_grade(ones).items()]
        differences = {SHARE_CLEARED: _compare_grade(None, ones, others).difference, **differences}
    leads = gaps["levelsCleared" if first.pack else "score"]
    return Comparison(
        first=first.agent,
        second=second.agent,
        first_wins=sum(lead < 0 for lead in leads),
        second_wins=sum(lead > 0 for lead in leads),
        ties=leads.count(0),
        unpaired_seeds=len(first.runs) + len(second.runs) - 2 * len(ones),
        differences=differences,
        grades=grades,
        pairs=[Pair(one.seed, one, two, one.id) for one, two in zip(ones, twos, strict=True)],
    )


def _compare_grade(
    grade: int | None, runs: Sequence[Result], others: dict[int | str, Result]
) -> GradeComparison:
    both = [(run.levels_cleared, others[run.key].levels_cleared) for run in runs]
    difference = paired_proportions(both.count((1, 0)), both.count((0, 1)), len(both))
    first, second = map(sum, zip(*both, strict=True))
    return GradeComparison(grade, len(both), first, second, difference)


def _check_comparable(first: Results, second: Results) -> None:
    one, other = _conditions(first), _conditions(second)
    for name in one:
        if one[name] != other[name]:
            raise InputError(f"these results differ in {name}: {one[name]} and {other[name]}")
    if first.level != second.level:
        raise InputError("these results are not of the same level")


def _conditions(results: Results) -> dict[str, object]:
    return {
        "game": results.game,
        "ladder": results.ladder,
        "their pack": f"the one with digest {results.pack.digest}" if results.pack else "none",
        "levels": results.levels,
        "the level to start at": results.start_at,
        "budget": results.budget or "the default",
        "turns": results.turns or "the default",
        "hints": "on" if results.hints else "off",
    }
