"""The tricks, and how to tell from a plan's run which of them it uses."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.constants import CRUST_STEPS, SAFE_FALL
from glowwood.games.glowmarch.deep.story import DIGS, Story
from glowwood.games.glowmarch.planner.timed.run import Move


def _ids(moves: Iterable[Move]) -> set[int]:
    return {move[1] for move in moves}


def _stacked_stream(story: Story) -> bool:
    for cell, off, _ in story.crusts():
        last = max((move[0] for move in off if move[6][cell] == t.CRUST), default=0)
        crossed = _ids(move for move in off if move[0] <= last) & story.home
        if len(crossed) > CRUST_STEPS + 1 and story.is_most(crossed):
            return True
    return False


def _pioneer(story: Story) -> bool:
    for sigil, taken, dug in story.digs():
        if sigil.kind == "gnaw" and dug:
            first = {move[1]: move[4] for move in reversed(story.entries[dug[-1][3]])}
            if story.is_most(body for body, facing in first.items() if facing != taken[4]):
                return True
    return False


def _crust_counter(story: Story) -> bool:
    """One of the few who crossed digs where none of the many who fell has yet been."""
    for _, off, falls in story.crusts():
        crossed, fell = _ids(off) - _ids(falls), _ids(falls)
        for sigil, taken, _ in story.digs():
            earlier = _ids(move for move in story.entries[sigil.cell] if move[0] <= taken[0])
            if taken[1] in crossed and story.is_most(fell) and not earlier & fell:
                return True
    return False


def _worn_on_purpose(story: Story) -> bool:
    """The stream falls through crust that a curl or a shelf has turned a body back over."""
    turned = [
        move
        for move in story.turns
        if move[6][t.AHEAD[-move[4]][move[2]]] in (t.SHELF, t.AIR, t.PUFFCAP)
    ]
    for cell, off, falls in story.crusts():
        wearing = [move for move in off if move[6][cell] == t.CRUST]
        if story.is_most(_ids(falls)) and any(
            turn[1] == step[1] and turn[0] < step[0] and turn[4] == step[4] != wearing[0][4]
            for turn in turned
            for step in wearing
        ):
            return True
    return False


def _shut_the_door(story: Story) -> bool:
    return any(
        all(story.terrain[cell] not in t.SOLID for cell in cells)
        and any(move[0] <= shelf.tick for cell in cells for move in story.entries[cell])
        for shelf, cells in story.shelves()
    )


def _way_back(story: Story) -> bool:
    for sigil in story.placed("curl", *DIGS):
        taken, passes = story.taking(sigil), story.entries[sigil.cell]
        if taken and passes[0][5] == "walking" and passes[0][4] != taken[4]:
            return True
    return False


def _cut_shelf(story: Story) -> bool:
    return any(move[6][move[3]] == t.SHELF for _, _, dug in story.digs() for move in dug)


def _shelf_wall(story: Story) -> bool:
    for shelf, cells in story.shelves():
        turned = set()
        for tick, body, cell, _, facing, _, terrain in story.turns:
            ahead = t.AHEAD[-facing][cell]
            in_the_way = {ahead, t.ABOVE[ahead], t.ABOVE[cell]}
            if tick > shelf.tick and terrain[ahead] in t.SOLID and not in_the_way.isdisjoint(cells):
                turned.add(body)
        if story.is_most(turned):
            return True
    return False


def _passing_wall(story: Story) -> bool:
    return bool(story.placed("undo")) and not _shelf_twice(story)


def _shelf_twice(story: Story) -> bool:
    undos = story.placed("undo")
    return bool(undos) and any(shelf.tick >= undos[0].tick for shelf, _ in story.shelves())


def _early_release(story: Story) -> bool:
    return bool(story.placed("release"))


def _ride_the_shaft(story: Story) -> bool:
    for sigil, taken, dug in story.digs():
        if sigil.kind == "burrow" and dug:
            cell, depth, terrain = sigil.cell, 0, story.run.terrain
            while terrain[t.BELOW[cell]] == t.AIR:
                cell, depth = t.BELOW[cell], depth + 1
            riders = _ids(story.entries[dug[0][3]]) & _ids(story.entries[cell]) - {taken[1]}
            if depth > SAFE_FALL and terrain[t.BELOW[cell]] in t.SOLID and story.is_most(riders):
                return True
    return False


class Trick(NamedTuple):
    is_used: Callable[[Story], bool]
    summary: str


TRICKS = {
    "stacked-stream": Trick(
        _stacked_stream, "Bodies that walk as one cross a crust that would bear only three."
    ),
    "early-release": Trick(_early_release, "A curled body is woken before its time."),
    "shelf-wall": Trick(_shelf_wall, "A shelf turns the stream, as a wall or a low roof."),
    "crust-counter": Trick(
        _crust_counter, "Crust lets a few across to dig, and drops the rest another way."
    ),
    "worn-on-purpose": Trick(
        _worn_on_purpose, "A body is turned back over crust, to wear it through for the stream."
    ),
    "passing-wall": Trick(_passing_wall, "A shelf turns a body or two, and is then undone."),
    "shelf-twice": Trick(_shelf_twice, "A shelf turns a body, is undone, and is laid elsewhere."),
    "way-back": Trick(
        _way_back, "A sigil goes down behind a body, to be taken by one that faces the other way."
    ),
    "cut-shelf": Trick(_cut_shelf, "A shelf is laid to be dug through."),
    "shut-the-door": Trick(
        _shut_the_door,
        "A shelf goes down only after some have gone through the gap that it closes.",
    ),
    "pioneer": Trick(_pioneer, "One body goes round and gnaws the way open from the far side."),
    "ride-the-shaft": Trick(
        _ride_the_shaft, "The stream gets down a deadly drop by keeping close behind the digger."
    ),
}


def tricks_in(story: Story) -> tuple[str, ...]:
    return tuple(name for name, trick in TRICKS.items() if trick.is_used(story))
