"""Where marks may go, and what placing and taking them back does.

Legality is worked out for all cells at once, on integers with a bit for each cell. One table
then serves a single refusal, the list of placements, action masks and the page's lit cells.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from glowwood.core.actions import ACCEPTED, Verdict, refusal
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.constants import UNDO_TICKS, Ability
from glowwood.games.glowmarch.state import State, Work

EVERYWHERE = (1 << t.CELLS) - 1
BOTTOM_ROW = EVERYWHERE ^ (EVERYWHERE >> t.WIDTH)
LEFT_EDGE = sum(1 << cell for cell in range(0, t.CELLS, t.WIDTH))
RIGHT_EDGE = LEFT_EDGE << (t.WIDTH - 1)
FLOORABLE = (t.AIR, t.BLIGHT)
# The columns that a shelf spans, counted from its centre.
SHELF_SPAN = (-1, 0, 1)

# A reason, the cells that it bars, and its message.
Bar = tuple[str, int, str]

NO_CHARGES = "no {ability} charges are left"
NOT_PASSABLE = "({x}, {y}) is {kind}: a sigil goes in an open cell, on top of the ground"
NO_GROUND = "no ground under ({x}, {y}): a sigil needs a solid cell below it"
MARKED = "({x}, {y}) already holds a sigil: reclaim that one first"
NO_ROOM_FOR_CAP = "({x}, {y}) is {kind}: a puffcap grows only in air"
NO_ROOM_FOR_SHELF = "({x}, {y}) is {kind}: the centre of a shelf must be air or blight"
BURIES = "a shelf at ({x}, {y}) would bury a sigil: reclaim the sigil first"


def _digits(kinds: Iterable[str]) -> bytes:
    digits = "".join("1" if kind in kinds else "0" for kind in t.LEGEND)
    return bytes.maketrans("".join(t.LEGEND).encode(), digits.encode())


_SOLID, _AIR, _FLOORABLE = _digits(t.SOLID), _digits([t.AIR]), _digits(FLOORABLE)


@lru_cache(maxsize=64)
def _survey(terrain: str) -> tuple[int, int, int]:
    """The solid cells, the air cells and the cells that a shelf can floor."""
    backwards = terrain[::-1].encode()
    solid, air, floorable = (int(backwards.translate(to), 2) for to in (_SOLID, _AIR, _FLOORABLE))
    return solid, air, floorable


def _bars(state: State, ability: Ability) -> list[Bar]:
    """All that forbids a placement, in the order in which refusals are given."""
    if not state.charges[ability]:
        return [("no_charges", EVERYWHERE, NO_CHARGES)]
    solid, air, floorable = _survey(state.terrain)
    if ability == "puffcap":
        return [("not_air", ~air, NO_ROOM_FOR_CAP)]
    marked = 0
    for cell, _ in state.sigils:
        marked |= 1 << cell
    if ability == "shelf":
        buried = marked & floorable and marked & floorable_cells(state)
        centres = buried | (buried & ~LEFT_EDGE) >> 1 | (buried & ~RIGHT_EDGE) << 1
        return [("not_air", ~floorable, NO_ROOM_FOR_SHELF), ("already_marked", centres, BURIES)]
    return [
        ("not_passable", solid, NOT_PASSABLE),
        ("no_ground", ~(solid >> t.WIDTH | BOTTOM_ROW), NO_GROUND),
        ("already_marked", marked, MARKED),
    ]


def open_cells(state: State, ability: Ability) -> int:
    """The cells that would take this mark, a bit for each. The phase is not judged here."""
    cells = EVERYWHERE
    for _, barred, _ in _bars(state, ability):
        cells &= ~barred
    return cells


def check_place(state: State, ability: Ability, cell: int) -> Verdict:
    for reason, barred, message in _bars(state, ability):
        if barred >> cell & 1:
            x, y = t.position(cell)
            kind = t.LEGEND[state.terrain[cell]]
            return refusal(reason, message.format(ability=ability, x=x, y=y, kind=kind))
    return ACCEPTED


def place(state: State, ability: Ability, cell: int) -> State:
    state = replace(state, charges=state.charges.plus(ability, -1))
    if ability == "shelf":
        return _build(state, ability, shelf_cells(state, cell), t.SHELF)
    if ability == "puffcap":
        return _build(state, ability, (cell,), t.PUFFCAP)
    return replace(state, sigils=tuple(sorted((*state.sigils, (cell, ability)))))


def floorable_cells(state: State) -> int:
    """The cells that a shelf would floor if it spanned them, a bit for each."""
    cells = _survey(state.terrain)[2]
    for chalkback in state.chalkbacks:
        cells &= ~(1 << chalkback.cell)
    return cells


def shelf_cells(state: State, centre: int) -> tuple[int, ...]:
    """The cells that a shelf centred here would floor."""
    floorable, x = floorable_cells(state), centre % t.WIDTH
    span = (centre + dx for dx in SHELF_SPAN if 0 <= x + dx < t.WIDTH)
    return tuple(cell for cell in span if floorable >> cell & 1)


def _build(
    state: State, ability: Literal["shelf", "puffcap"], cells: tuple[int, ...], kind: str
) -> State:
    work = Work(ability, cells, "".join(state.terrain[cell] for cell in cells), UNDO_TICKS)
    terrain = _painted(state.terrain, cells, kind * len(cells))
    return replace(state, terrain=terrain, works=(*state.works, work))


def undo(state: State) -> State:
    work = state.works[-1]
    return replace(
        state,
        terrain=_painted(state.terrain, work.cells, work.covered),
        works=state.works[:-1],
        charges=state.charges.plus(work.ability, 1),
    )


def reclaim(state: State, cell: int) -> State:
    sigils = dict(state.sigils)
    charges = state.charges.plus(sigils.pop(cell), 1)
    return replace(state, sigils=tuple(sigils.items()), charges=charges)


def _painted(terrain: str, cells: tuple[int, ...], kinds: str) -> str:
    for cell, kind in zip(cells, kinds, strict=True):
        terrain = t.with_cell(terrain, cell, kind)
    return terrain
