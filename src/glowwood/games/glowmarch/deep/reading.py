"""Reading the timed plan out of a list of actions."""

from collections.abc import Iterable

from glowwood.core.data import plain
from glowwood.core.pack import PACK_SEED
from glowwood.games.glowmarch.actions import Place, Reclaim, Release, Retry, Undo
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import ROLES
from glowwood.games.glowmarch.game import Glowmarch
from glowwood.games.glowmarch.planner.timed.plans import Step, Steps
from glowwood.games.glowmarch.terrain import cell_at


def steps_in(cavern: Cavern, actions: Iterable[object]) -> Steps:
    """The steps of the last attempt, less what was refused and the marks that did nothing."""
    game = Glowmarch()
    state = game.init(PACK_SEED, level=plain(cavern))
    steps: list[Step] = []
    works: dict[tuple[int, ...], Step] = {}
    for given in actions:
        if state.phase == "stageClear":
            break
        if not game.is_valid_action(state, given):
            continue
        before, state = state, game.step(state, given)
        tick = cavern.clock_ticks - before.clock_ticks
        match game.decode(given):
            case Place(ability, x, y):
                steps.append(Step(tick, ability, cell_at(x, y)))
                if ability not in ROLES:
                    works[state.works[-1].cells] = steps[-1]
            case Release(x, y):
                steps.append(Step(tick, "release", cell_at(x, y)))
            case Reclaim(x, y):
                steps.remove([s for s in steps if s.cell == cell_at(x, y) and s.kind in ROLES][-1])
            case Undo():
                work = works[before.works[-1].cells]
                if work.kind == "shelf" and work.tick < tick:
                    steps.append(Step(tick, "undo", work.cell))
                elif work in steps:
                    steps.remove(work)
            case Retry():
                steps = []
    return tuple(steps)
