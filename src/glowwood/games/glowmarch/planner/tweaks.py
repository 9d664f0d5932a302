"""Small changes to a script: what scouts cannot see, because it depends on the whole stream."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, zip_longest

from glowwood.games.glowmarch.actions import Place, Reclaim, Release
from glowwood.games.glowmarch.constants import ABILITIES, MOVE_TICKS, Ability
from glowwood.games.glowmarch.planner.forks import forks
from glowwood.games.glowmarch.planner.lost_bodies import Tracks
from glowwood.games.glowmarch.planner.scout import Pose, Trail, emptied
from glowwood.games.glowmarch.planner.script import Cue, Script, with_cue
from glowwood.games.glowmarch.planner.slack import STEP
from glowwood.games.glowmarch.terrain import cell_at, position

NUDGES = ((1, 0), (-1, 0), (0, -1), (0, 1), (2, 0), (-2, 0))
# Sixteenths of a span, coarse to fine, so that a search cut short has still covered all of it.
SPREAD = (16, 8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15)


def tweaks(script: Script, tracks: Tracks) -> Iterator[Script]:
    """The script with a cue dropped, moved or put off, or with a release added."""
    for index in range(len(script)):
        yield with_cue(script, index)
    for cell, _ in sorted(set(tracks.origin.sigils) & set(tracks.end.sigils)):
        yield (Cue(0, Reclaim(*position(cell))), *script)
    kinds = [_releases(script, tick, cell) for tick, cell in tracks.curls()]
    for index in range(len(script)):
        kinds += [_delays(script, index, tracks), _nudges(script, index)]
    yield from _in_turn(kinds)


def additions(script: Script, tracks: Tracks) -> Iterator[Script]:
    """The script with one more mark anywhere along the stream, though no scout sees a use for it.

    This is how a curl comes to hold the stream up, or to send only a few bodies another way.
    """
    ground = emptied(tracks.end)
    passed: set[tuple[Pose, Pose]] = set()
    by_ability: dict[Ability, list[Script]] = {ability: [] for ability in ABILITIES}
    for prints in tracks.footprints.values():
        tracks.budget.spend(len(prints) * (1 + len(script) // 8))
        poses = [pose for _, pose, _ in prints]
        moves = {move: index for index, move in reversed(list(enumerate(pairwise(poses), 1)))}
        new = sorted(index for move, index in moves.items() if move not in passed)
        passed.update(moves)
        tracks.budget.spend(16 * len(new))
        for ability, cell, index in forks(ground, Trail(poses, "merged"), new):
            cue = Cue(prints[index][0], Place(ability, *position(cell)))
            by_ability[ability].append((*script, cue))
    yield from _in_turn(map(_spread, by_ability.values()))


def _spread(scripts: list[Script]) -> Iterator[Script]:
    for part in SPREAD:
        yield from scripts[part % 16 :: 16]


def _in_turn(kinds: Iterable[Iterator[Script]]) -> Iterator[Script]:
    return filter(None, chain.from_iterable(zip_longest(*kinds)))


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
