"""Camps for packs: made to a grade, and judged by a panel of unlike players."""

from collections.abc import Collection, Mapping, Sequence

from glowwood.core.data import check_range, plain
from glowwood.core.errors import InputError
from glowwood.core.grading import GRADES, Actions, Assessment, GradedLevel, Grader
from glowwood.core.rng import Rng
from glowwood.games.tentwood import formats, search
from glowwood.games.tentwood.deductions import TECHNIQUES, walkthrough
from glowwood.games.tentwood.difficulty import rate, yields_to_short_search
from glowwood.games.tentwood.grading.making import make_camp
from glowwood.games.tentwood.grading.relaxation import slack
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.tiers import BANDS, COUNTING, DEEP_WHAT_IF, GLANCE, GROVES, WHAT_IF

SEARCH = "search"
# The hardest that a camp can be if counting alone solves it.
TOP_COUNTING_GRADE = 3


class CampGrader(Grader):
    tricks: Mapping[str, str] = {name: entry.summary for name, entry in TECHNIQUES.items()} | {
        SEARCH: "No technique finishes the camp: it takes suppositions within suppositions."
    }

    def make(self, grade: int, seed: int, number: int) -> GradedLevel:
        check_range("the grade", grade, GRADES[0], GRADES[-1])
        puzzle = make_camp(grade, Rng("tentwood", "pack", grade, seed, number), number)
        (solution,) = search.solutions(puzzle)
        return GradedLevel(level=plain(puzzle), proof=pitching(solution), tricks=tricks_of(puzzle))

    def assess(self, level: object, proof: Sequence[object] | None = None) -> Assessment:
        """The proof is not needed: the engine takes only camps that search can solve."""
        puzzle = formats.read_level(level)
        try:
            solutions = search.solutions(puzzle)
        except InputError:
            solutions = []
        if len(solutions) != 1:
            return Assessment(proof=None, grade=None, panel={SEARCH: False})
        rating, counts = rate(puzzle), not slack(puzzle, solutions[0])
        panel = {
            f"tiers-1-{tier}": rating.tier is not None and rating.tier <= tier
            for tier in (COUNTING, GROVES, WHAT_IF, BANDS, DEEP_WHAT_IF)
        }
        panel |= {
            "relaxation": counts,
            "short-search": yields_to_short_search(puzzle),
            SEARCH: True,
        }
        return Assessment(
            proof=pitching(solutions[0]),
            grade=min(rating.grade, TOP_COUNTING_GRADE) if counts else rating.grade,
            panel=panel,
            tricks=tricks_of(puzzle),
        )


def pitching(tents: Collection[int]) -> Actions:
    return [{"type": "setMark", "cell": cell, "mark": 1} for cell in tents]


def tricks_of(puzzle: Puzzle) -> tuple[str, ...]:
    """The techniques above tier 1, which every camp takes, that its walkthrough uses."""
    steps = list(walkthrough(puzzle))
    used = {step.technique for step in steps if step.tier > GLANCE}
    tricks = tuple(name for name in TECHNIQUES if name in used)
    finished = sum(len(step.tents) for step in steps) == len(puzzle.trees)
    return tricks if finished else (*tricks, SEARCH)
