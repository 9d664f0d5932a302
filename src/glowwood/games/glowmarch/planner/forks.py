"""The marks that would take a body off its trail."""

from collections.abc import Iterator

from glowwood.games.glowmarch import marks
from glowwood.games.glowmarch.constants import ABILITIES, SAFE_FALL, Ability
from glowwood.games.glowmarch.planner.scout import Pose, Trail
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import ABOVE, AHEAD, BELOW, DIGGABLE, walled

# A mark, and the index of the pose from which a scout should set out to meet it.
Fork = tuple[Ability, int, int]


def forks(ground: State, trail: Trail, moves: list[int]) -> list[Fork]:
    """The legal marks that bear on these moves, each given by the index of the pose it ends in."""
    legal = {ability: marks.open_cells(ground, ability) for ability in ABILITIES}
    terrain, poses = walled(ground.terrain), trail.poses
    found: dict[tuple[Ability, int, int], Fork] = {}
    for index in moves:
        for ability, cell in _marks_on_move(terrain, trail, index):
            key = (ability, cell, poses[index][1])
            if legal[ability] >> cell & 1 and key not in found:
                covered = marks.shelf_cells(ground, cell) if ability == "shelf" else ()
                found[key] = (ability, cell, _last_safe_pose(poses, index, covered))
    return list(found.values())


def _marks_on_move(terrain: str, trail: Trail, index: int) -> Iterator[tuple[Ability, int]]:
    (before, _, was), (cell, facing, mode) = trail.poses[index - 1 : index + 1]
    if cell == before or was not in ("walking", "falling"):
        return
    # A shelf in the way is a wall, a step or a floor; one overhead stops a climb.
    climbed = was == "walking" and cell != AHEAD[facing][before]
    for blocked in (cell, ABOVE[before]) if climbed else (cell,):
        for centre in (AHEAD[facing][blocked], blocked, AHEAD[-facing][blocked]):
            yield "shelf", centre
    if was == "falling":
        if trail.fate == "drifted" and _is_end_of_last_fall(trail.poses, index):
            yield "puffcap", cell
    elif mode == "walking":
        if terrain[AHEAD[facing][cell]] in DIGGABLE:
            yield "gnaw", cell
        if terrain[BELOW[cell]] in DIGGABLE:
            yield "burrow", cell
        yield "curl", cell


def _is_end_of_last_fall(poses: list[Pose], index: int) -> bool:
    return len(poses) - index <= SAFE_FALL + 1 and all(p[2] == "falling" for p in poses[index:-1])


def _last_safe_pose(poses: list[Pose], index: int, covered: tuple[int, ...]) -> int:
    index -= 1
    while index and (poses[index][2] != "walking" or poses[index][0] in covered):
        index -= 1
    return index
