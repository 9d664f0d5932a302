"""What Glowmarch gives to packs."""

from collections.abc import Mapping, Sequence

from glowwood.core.data import check_range
from glowwood.core.grading import GRADES, Assessment, GradedLevel, Grader
from glowwood.games.glowmarch.cavern import read_level
from glowwood.games.glowmarch.deep import making, panel
from glowwood.games.glowmarch.deep.tricks import TRICKS


class CavernGrader(Grader):
    tricks: Mapping[str, str] = {name: trick.summary for name, trick in TRICKS.items()}

    def make(self, grade: int, seed: int, number: int) -> GradedLevel:
        check_range("the grade", grade, GRADES[0], GRADES[-1])
        return making.make(grade, seed, number)

    def assess(self, level: object, proof: Sequence[object] | None = None) -> Assessment:
        cavern = read_level(level)
        return panel.verdict(cavern, dict(panel.sit(cavern)), proof)
