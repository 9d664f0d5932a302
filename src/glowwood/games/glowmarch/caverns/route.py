"""Laying a recipe's obstacles through solid rock, from Spout to Haven.

A shape may touch the others only at its doors. Basalt lies between them everywhere else, so the
only way to the Haven is through every obstacle.
"""

from collections.abc import Sequence
from typing import NamedTuple

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.caverns import passages
from glowwood.games.glowmarch.caverns.ladder import Recipe
from glowwood.games.glowmarch.caverns.masks import INTERIOR, ROW, box, place_of, spot
from glowwood.games.glowmarch.caverns.pieces import Piece
from glowwood.games.glowmarch.caverns.sketches import Door, Shape
from glowwood.games.glowmarch.constants import Facing
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

# Lengths are in walk steps.
ROUTE_LENGTH = 40
OBSTACLE_LENGTH = 6
SAFE_LENGTH = 13
LONGEST_DETOUR = 12

DRAFTS = 12
FACINGS: tuple[Facing, ...] = (1, -1)
# A route reaches into all of these: the top, the bottom and both sides.
REACHES = (box(0, 0, 17, 4), box(0, 15, 17, 19), box(0, 0, 3, 19), box(14, 0, 17, 19))


class Laid(NamedTuple):
    piece: Piece
    shape: Shape
    shift: int


class Route(NamedTuple):
    """The shapes laid so far, in the order of laying, and the cells that they have decided."""

    laid: tuple[Laid, ...] = ()
    soft: int = 0
    rock: int = 0
    taken: int = ~INTERIOR

    def joined(self, piece: Piece, shape: Shape, own: Door, door: Door) -> "Route | None":
        """With a shape whose door `own` lies on `door`, if there is room for it."""
        shift = door.at - own.at
        if shift < 0 or (soft := shape.soft << shift) & self.taken:
            return None
        rock = shape.rock << shift
        sill = 1 << door.at | 1 << door.at - door.facing
        doorway = sill | sill >> ROW | sill >> 2 * ROW
        if self.soft & (rock | shape.halo << shift & ~doorway):
            return None
        laid = (*self.laid, Laid(piece, shape, shift))
        return Route(laid, self.soft | soft, self.rock | rock, self.taken | soft | rock)

    def has_room_at(self, door: Door) -> bool:
        ahead = 1 << door.at | 1 << door.at + door.facing
        return not (ahead | ahead >> ROW) & self.taken


class Draft(NamedTuple):
    """A route on its way."""

    route: Route
    door: Door
    # What is still to be laid, and the least depth that it takes.
    stops: tuple[Piece, ...]
    depth: int
    # How much farther to go before the next stop, and before anything urgent.
    gap: int
    grace: int


def lay_route(rng: Rng, recipe: Recipe) -> Route | None:
    """One bounded try at a route.

    Several drafts grow side by side, a shape at a time. One that runs out of room is replaced by
    a copy of another, which is far cheaper than backing out of it.
    """
    layer = _Layer(rng, recipe)
    drafts = [draft for _ in range(DRAFTS) if (draft := layer.begin())]
    while drafts:
        grown = (layer.grow(drafts[index % len(drafts)]) for index in range(DRAFTS))
        drafts = [draft for draft in grown if draft]
        for draft in drafts:
            if draft.route.laid[-1].piece is passages.HAVEN:
                return draft.route
    return None


class _Layer:
    def __init__(self, rng: Rng, recipe: Recipe) -> None:
        self.rng = rng
        self.recipe = recipe
        self.stops = recipe.obstacles + (passages.CONFLUENCE,) * bool(recipe.tributary)
        self.mean_gap = max(0, ROUTE_LENGTH // len(self.stops) - OBSTACLE_LENGTH)
        self.facing = rng.choice(FACINGS)
        self.start = rng.choice((3, 3, 4, 5, 7, 10)), rng.between(3, 8)

    def begin(self) -> Draft | None:
        depth = sum(stop.depth for stop in self.stops)
        inset, y = self.start
        x = inset if self.facing == 1 else WIDTH - 1 - inset
        door = Door(spot(x, max(2, min(y, HEIGHT - 5 - depth))), self.facing)
        shape = passages.SPOUT.draw(self.rng, door.facing)
        route = Route().joined(passages.SPOUT, shape, shape.exit, door)
        return route and Draft(route, door, self.stops, depth, self._gap(), SAFE_LENGTH)

    def _gap(self) -> int:
        return self.rng.between(self.mean_gap // 3, self.mean_gap)

    def grow(self, draft: Draft) -> Draft | None:
        if draft.gap <= 0 and (grown := self._first_fit(draft, self._next_stops(draft), 4)):
            return grown
        if draft.gap < -LONGEST_DETOUR:
            return None
        return self._first_fit(draft, self.recipe.passages, 8)

    def _next_stops(self, draft: Draft) -> Sequence[Piece]:
        if not draft.stops:
            reached = all(draft.route.soft & reach for reach in REACHES)
            return [passages.HAVEN] if reached else []
        return [stop for stop in draft.stops if draft.grace <= 0 or not stop.urgent]

    def _first_fit(self, draft: Draft, pieces: Sequence[Piece], tries: int) -> Draft | None:
        rng, route, door = self.rng, draft.route, draft.door
        for _ in range(tries if pieces else 0):
            piece = rng.choice(pieces)
            shape = piece.draw(rng, door.facing)
            longer = route.joined(piece, shape, shape.entry, door)
            if longer and (grown := self._after(draft, longer)):
                return grown
        return None

    def _after(self, draft: Draft, route: Route) -> Draft | None:
        """The draft once it has taken the route's last shape, unless that leaves no way on."""
        piece, shape, shift = route.laid[-1]
        door = shape.exit.moved(shift)
        _, _, stops, depth, gap, grace = draft
        gap -= shape.length
        # An obstacle holds the stream until the player is ready.
        grace = 0 if shape.marks else grace - shape.length
        if piece in stops:
            index = stops.index(piece)
            stops, depth, gap = stops[:index] + stops[index + 1 :], depth - piece.depth, self._gap()
            gap = gap if stops else 0
        if piece is not passages.HAVEN and (
            place_of(door.at)[1] + depth > HEIGHT - 2 or not route.has_room_at(door)
        ):
            return None
        whole = self._tributary(route, shape.inlet.moved(shift)) if shape.inlet else route
        return whole and Draft(whole, door, stops, depth, gap, grace)

    def _tributary(self, route: Route, door: Door) -> Route | None:
        """Lay a second Spout's way to a confluence, working upstream."""
        assert self.recipe.tributary
        lead = [passages.FLAT] * self.rng.below(2)
        for piece in (self.recipe.tributary, *lead, passages.SPOUT):
            for _ in range(4):
                shape = piece.draw(self.rng, self.rng.choice(FACINGS))
                if shape.exit.facing == door.facing and (
                    longer := route.joined(piece, shape, shape.exit, door)
                ):
                    route, door = longer, shape.entry.moved(longer.laid[-1].shift)
                    break
            else:
                return None
        return route
