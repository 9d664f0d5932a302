"""Small changes to a script: what scouts cannot see, because it depends on the whole stream."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from glowwood.games.glowmarch.actions import Place, Release
from glowwood.games.glowmarch.constants import MOVE_TICKS
from glowwood.games.glowmarch.planner.script import Cue, Script, with_cue
from glowwood.games.glowmarch.planner.strays import Tracks
from glowwood.games.glowmarch.terrain import cell_at, position

STEP = MOVE_TICKS["walking"]
NUDGES = ((1, 0), (-1, 0), (0, -1), (0, 1), (2, 0), (-2, 0))
# Sixteenths of a span, coarse to fine, so that a search cut short has still covered all of it.
SPREAD = (16, 8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15)


def tweaks(script: Script, tracks: Tracks) -> Iterator[Script]:
    """The script with a cue dropped, moved or put off, or with a release added."""
    for index in range(len(script)):
        yield with_cue(script, index)
    kinds = [_releases(script, tick, cell) for tick, cell in tracks.curls()]
    for index in range(len(script)):
        kinds += [_delays(script, index, tracks), _nudges(script, index)]
    yield from filter(None, chain.from_iterable(zip_longest(*kinds)))


def _releases(script: Script, tick: int, cell: int) -> Iterator[Script]:
    release = Release(*position(cell))
    for part in SPREAD[1:]:
        yield (*script, Cue(tick + MOVE_TICKS["curled"] * part // 16, release))


def _nudges(script: Script, index: int) -> Iterator[Script]:
    tick, action, _ = script[index]
    if isinstance(action, Place):
        for dx, dy in NUDGES:
            moved = Place(action.ability, action.x + dx, action.y + dy)
            yield with_cue(script, index, Cue(tick, moved))


def _delays(script: Script, index: int, tracks: Tracks) -> Iterator[Script]:
    """Ticks from when the first body comes by the cue's cell to when the last one could."""
    cue = script[index]
    if cue.tick:
        yield with_cue(script, index, cue.at(0))
    first = tracks.first_near(cell_at(cue.action.x, cue.action.y))
    span = tracks.spawning + 4 * STEP
    for part in SPREAD:
        yield with_cue(script, index, cue.at(first + span * part // 16))
    for steps in (1, -1, 2, -2, 3, 4, 6):
        yield with_cue(script, index, cue.at(max(0, (cue.tick or first) + steps * STEP)))
