"""What each stage asks: its numbers, and which obstacles stand in the way."""

import msgspec

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.cavern import Charges
from glowwood.games.glowmarch.caverns.obstacles import HATCH, OBSTACLES, PLUG, WELL
from glowwood.games.glowmarch.caverns.passages import LANDFORMS
from glowwood.games.glowmarch.caverns.pieces import Piece
from glowwood.games.glowmarch.constants import ABILITIES, Ability

# Stages 1 to 5 each bring in one ability. The first two can hurt nobody.
LESSONS: tuple[Ability, ...] = ("gnaw", "burrow", "shelf", "puffcap", "curl")
# From each of these stages on, the fewest and the most marks in a solution.
MARKS = {1: (1, 1), 3: (1, 2), 4: (2, 2), 7: (2, 3), 10: (3, 3), 13: (3, 4), 20: (4, 5), 35: (5, 5)}
LARGEST_COHORT = 26
MOST_OF_A_KIND = 2
DEEPEST_DESCENT = 14
FIRST_SPARE = 6
FIRST_SECOND_SPOUT = 8
SECOND_SPOUT_CHANCE = 0.35
# A second Spout takes the room of one obstacle.
MOST_MARKS_WITH_TWO_SPOUTS = 4


class Recipe(msgspec.Struct, frozen=True):
    """The obstacles of one cavern."""

    obstacles: tuple[Piece, ...]
    # The obstacle that holds back a second Spout's stream, if there is one.
    tributary: Piece | None
    passages: tuple[Piece, ...]
    charges: Charges


def cohort(stage: int) -> int:
    return min(LARGEST_COHORT, 6 + 2 * stage // 3)


def need(stage: int) -> int:
    """More than a crust bears, and more than one Spout of two gives."""
    return cohort(stage) * 3 // 4


def cadence(stage: int) -> int:
    return max(12, 32 - stage, 42 - 2 * stage, 48 - 3 * stage)


def steady_ticks(stage: int) -> int:
    """Ten seconds, and more as there are more marks to place."""
    return 300 + 60 * (_marks(stage)[0] - 1)


def _marks(stage: int) -> tuple[int, int]:
    return MARKS[max(first for first in MARKS if first <= stage)]


def draw_recipe(rng: Rng, stage: int) -> Recipe:
    count = rng.between(*_marks(stage))
    has_tributary = stage >= FIRST_SECOND_SPOUT and rng.chance(SECOND_SPOUT_CHANCE)
    tributary = rng.choice((PLUG, HATCH)) if has_tributary else None
    chosen = [tributary] if tributary else []
    # Two short streams can be timed into one crowd, which gets down a well without a puffcap.
    barred = WELL if tributary else None
    if tributary:
        count = min(count, MOST_MARKS_WITH_TWO_SPOUTS)
    while len(used := _abilities(chosen)) < count:
        chosen.append(_draw_obstacle(rng, stage, chosen, barred, count - len(used)))
    charges = Charges()
    for ability in (*used, *_draw_spares(rng, stage, used)):
        charges = charges.plus(ability, 1)
    passages = tuple(way for way in rng.choice(LANDFORMS) if way.first_stage <= stage)
    return Recipe(tuple(chosen[has_tributary:]), tributary, passages, charges)


def _abilities(obstacles: list[Piece]) -> list[Ability]:
    return [ability for obstacle in obstacles for ability in obstacle.abilities]


def _draw_obstacle(
    rng: Rng, stage: int, chosen: list[Piece], barred: Piece | None, marks_left: int
) -> Piece:
    """Draw an ability first, so that those with many obstacles do not crowd out the rest."""
    used = _abilities(chosen)
    rows_left = DEEPEST_DESCENT - sum(obstacle.depth for obstacle in chosen)
    excluded, has_leak = {*chosen, barred}, any(obstacle.leaky for obstacle in chosen)
    fitting = [
        obstacle
        for obstacle in OBSTACLES
        if obstacle.first_stage <= stage
        and obstacle not in excluded
        # One curl can press a stream into a single crowd, which would get by two leaks at once.
        and not (obstacle.leaky and has_leak)
        and len(obstacle.abilities) <= marks_left
        and obstacle.depth <= rows_left
        and max(map((*used, *obstacle.abilities).count, obstacle.abilities)) <= MOST_OF_A_KIND
    ]
    if stage <= len(LESSONS) and not chosen:
        wanted = [LESSONS[stage - 1]]
    else:
        possible = _abilities(fitting)
        wanted = [kind for kind in LESSONS[:stage] if kind in possible]
        wanted = [kind for kind in wanted if kind not in used] * 3 + wanted
    ability = rng.choice(wanted)
    options = [obstacle for obstacle in fitting if ability in obstacle.abilities]
    # Two marks in one obstacle are easier to fit in, and would otherwise be the rule.
    return rng.choice(options + [option for option in options if len(option.abilities) == 1] * 2)


def _draw_spares(rng: Rng, stage: int, used: list[Ability]) -> list[Ability]:
    """Charges that the solution leaves over.

    Never a third of one kind, which might clear a stage by itself, and never a shelf where it
    might do a curl's job.
    """
    if stage < FIRST_SPARE:
        return []
    barred = "shelf" if "curl" in used else None
    harmless = [kind for kind in ABILITIES if kind != barred and used.count(kind) < MOST_OF_A_KIND]
    return rng.shuffled(harmless)[: 1 if stage < 15 else rng.between(1, 2)]
