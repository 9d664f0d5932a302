"""Where Glowmarch's marks may go, and what they do. It mirrors the engine's `marks`."""

from typing import Any

import numpy as np

from glowwood.agents.gym.glowmarch import arrays
from glowwood.agents.gym.glowmarch import records as g
from glowwood.agents.gym.kernels.compiling import clear, copy, inlined_kernel, kernel
from glowwood.agents.gym.kernels.records import Array, Record
from glowwood.games.glowmarch.constants import UNDO_TICKS
from glowwood.games.glowmarch.terrain import CELLS, OUTSIDE, WIDTH


@inlined_kernel
def write_plane(game: Record, plane: int, legal: Array) -> None:
    """Write which cells take one plane's action. It is the kernels' one test of legality."""
    terrain, sigils = game.terrain, game.sigils
    if plane == arrays.RELEASE:
        copy(game.curled, legal)
    elif plane == arrays.RECLAIM:
        for cell in range(CELLS):
            legal[cell] = sigils[cell] != 0
    elif not game.counters[g.CHARGES + plane]:
        clear(legal)
    elif plane == g.CAPPING:
        for cell in range(CELLS):
            legal[cell] = terrain[cell] == g.AIR
    elif plane == g.SHELVING:
        _write_shelves(game, legal)
    else:
        for cell in range(CELLS):
            grounded = (terrain[cell] < g.FIRST_SOLID) & (terrain[cell + WIDTH] >= g.FIRST_SOLID)
            legal[cell] = grounded & (sigils[cell] == 0)


@kernel
def _write_shelves(game: Record, legal: Array) -> None:
    for cell in range(CELLS):
        legal[cell] = _is_floorable(game.terrain[cell])
    # Sigils are few, so they are looked for in eight cells at a time.
    for word, any_sigil in enumerate(game.sigils.view(np.uint64)):
        if not any_sigil:
            continue
        for cell in range(8 * word, 8 * word + 8):
            if game.sigils[cell] and _would_floor(game, cell):
                for centre in _span(cell):
                    if centre != OUTSIDE:
                        legal[centre] = False


@kernel
def mark(game: Record, plane: int, cell: int) -> None:
    """Carry out a legal placement, `reclaim` or `release`."""
    if plane == arrays.RELEASE:
        game.curled[cell] = False
        for i in range(game.body_count):
            body = game.bodies[i]
            if body.cell == cell and body.mode == g.CURLED:
                body.mode, body.ticks_left = g.WALKING, g.MOVE_TICKS[g.WALKING]
    elif plane == arrays.RECLAIM:
        game.counters[g.CHARGES + game.sigils[cell] - 1] += 1
        game.sigils[cell] = 0
    else:
        game.counters[g.CHARGES + plane] -= 1
        if plane in (g.SHELVING, g.CAPPING):
            _build(game, plane, cell)
        else:
            game.sigils[cell] = plane + 1


@kernel
def _build(game: Record, ability: int, centre: int) -> None:
    work = game.works[game.work_count]
    game.work_count += 1
    game.all_unsure = True
    work.ability, work.ticks_left = ability, UNDO_TICKS
    for i, cell in enumerate(_span(centre)):
        covers = _would_floor(game, cell) if ability == g.SHELVING else cell == centre
        work.cells[i] = cell if covers else OUTSIDE
        work.covered[i] = game.terrain[work.cells[i]]
        if covers:
            game.terrain[cell] = g.SHELF if ability == g.SHELVING else g.PUFFCAP


@kernel
def undo(game: Record) -> None:
    """Nobody stands on a work that can be undone, so no footing changes."""
    game.work_count -= 1
    work = game.works[game.work_count]
    game.counters[g.CHARGES + work.ability] += 1
    for i in range(len(work.cells)):
        game.terrain[work.cells[i]] = work.covered[i]


@inlined_kernel
def age_works(game: Record) -> None:
    for i in range(game.work_count - 1, -1, -1):
        game.works[i].ticks_left -= 1
        if game.works[i].ticks_left < 0:
            _drop_work(game, i)


@kernel
def settle_work(game: Record, cell: int) -> None:
    """A work that a body has used can no longer be undone."""
    for i in range(game.work_count - 1, -1, -1):
        cells = game.works[i].cells
        if cell in (cells[0], cells[1], cells[2]):
            _drop_work(game, i)


@kernel
def _drop_work(game: Record, index: int) -> None:
    game.work_count -= 1
    for i in range(index, game.work_count):
        game.works[i] = game.works[i + 1]


@kernel
def _span(centre: int) -> tuple[Any, Any, Any]:
    return g.AHEAD[0, centre], np.uint16(centre), g.AHEAD[1, centre]


@kernel
def _would_floor(game: Record, cell: int) -> bool:
    for i in range(game.body_count):
        if game.bodies[i].cell == cell:
            return False
    return _is_floorable(game.terrain[cell])


@kernel
def _is_floorable(kind: int) -> bool:
    return (kind == g.AIR) | (kind == g.BLIGHT)
