"""What the tasks on caverns share: levels, reference plans, and the opening of a question."""

from typing import TYPE_CHECKING

import msgspec

from glowwood.core.data import convert, plain
from glowwood.games import get_game
from glowwood.games.glowmarch import AnyAction, Observation, caverns, planner, rule_text, text
from glowwood.games.glowmarch.cavern import Cavern, read_level
from glowwood.games.glowmarch.state import at_banner
from glowwood.games.glowmarch.view import observe
from glowwood.tasks.glowmarch.plans import Move, actions_of, plan_of
from glowwood.tasks.task import Metadata, Source, Task

if TYPE_CHECKING:
    from PIL.Image import Image

SETTING = """\
{rules}

### This cavern

The cohort is {cohort}, the quota {need}, and the cadence {cadence} ticks.
The clock has {clockTicks} ticks.

{grid}"""
IN_PICTURE = "The cavern is in the picture, with x along the top and y down the side."


class CavernTask(Task):
    game = get_game("glowmarch")
    read_level = staticmethod(read_level)

    def from_ladder(self, seed: int, number: int) -> Source:
        design = caverns.design(seed, number)
        plan = [Move(*move) for move in design.solution]
        return Source(plain(design.cavern), msgspec.to_builtins(actions_of(plan)))

    def draw(self, metadata: Metadata) -> "Image":
        return self.game.draw(first_view(metadata))


def cavern_of(metadata: Metadata) -> Cavern:
    return read_level(metadata["level"])


def first_view(metadata: Metadata) -> Observation:
    return observe(at_banner(cavern_of(metadata)))


def setting(metadata: Metadata, *, picture: bool) -> str:
    """The rules and the cavern: the opening of a question."""
    seen = first_view(metadata)
    grid = IN_PICTURE if picture else text.cavern(seen)
    return SETTING.format_map({**seen, "rules": rule_text.puzzle_rules(), "grid": grid})


def reference_plan(source: Source) -> list[Move] | None:
    """The source's proof, or else the planner's clear, if it finds one."""
    proof = source.proof
    if proof is None and (found := planner.plan(first_view({"level": source.level}))):
        proof = found.actions
    return None if proof is None else plan_of(convert(proof, list[AnyAction], "proof"))
