"""What a cavern of grades 2 to 4 is made to."""

import msgspec

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.cavern import Charges
from glowwood.games.glowmarch.constants import ABILITIES, Ability
from glowwood.games.glowmarch.deep.rooms import STYLES, WHOLE, Room, Style

# Only bodies that keep in step can be stacked, and a pen puts them in step at these cadences.
STACKING_CADENCES = (18, 36, 36)
OTHER_CADENCES = (24, 27, 30, 33)
LARGEST_HAND = Charges(curl=2, gnaw=2, burrow=2, shelf=2, puffcap=1)


class Recipe(msgspec.Struct, frozen=True, kw_only=True):
    grade: int
    style: Style
    bounds: Room = WHOLE
    spouts: int
    cohort: int
    cadence: int
    # The most bodies that the solution may lose, and the most charges that it may use.
    losses: int
    marks: int
    hand: Charges = LARGEST_HAND
    # Charges that the solution has no use for.
    decoys: tuple[Ability, ...]
    # The time left on the clock after the solution's last arrival.
    spare_seconds: int
    # The tricks that the solution may use, and those that it must.
    allowed: frozenset[str]
    required: frozenset[str] = frozenset()
    trick_counts: range
    # The fewest steps that must wait until the stage is under way.
    timed_steps: int
    # How many shortcuts may be closed by annealing, to keep a draft that has its tricks.
    annealed_closings: int = 0


def draw_recipe(rng: Rng, grade: int, allowed: frozenset[str]) -> Recipe:
    spouts = rng.choice({2: (1, 1, 2), 3: (1, 1, 2), 4: (1, 2, 2)}[grade])
    stacking = "stacked-stream" in allowed and rng.chance(0.7)
    return Recipe(
        grade=grade,
        style=rng.choice(list(STYLES.values())),
        spouts=spouts,
        cohort=rng.choice({1: (6, 7, 8), 2: (8, 10)}[spouts]),
        cadence=rng.choice(STACKING_CADENCES if stacking else OTHER_CADENCES),
        losses=rng.choice((0, 1, 1, 2)),
        marks={2: 4, 3: 4, 4: 6}[grade],
        decoys=tuple(rng.shuffled(ABILITIES)[: {2: 2, 3: 1, 4: 0}[grade]]),
        spare_seconds={2: 20, 3: 12, 4: 2}[grade],
        allowed=allowed,
        trick_counts={2: range(1), 3: range(1, 2), 4: range(2, 5)}[grade],
        timed_steps={2: 1, 3: 0, 4: 0}[grade],
        annealed_closings=30 * (grade == 4),
    )
