"""Laying a recipe's obstacles through solid rock, from Spout to Haven.

A shape may touch the others only at its doors. Basalt lies between them everywhere else, so the
only way to the Haven is through every obstacle.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.caverns import passages
from glowwood.games.glowmarch.caverns.masks import INTERIOR, ROW, box, place_of, spot, spread
from glowwood.games.glowmarch.caverns.obstacles import WELL
from glowwood.games.glowmarch.caverns.pieces import FACINGS, Piece
from glowwood.games.glowmarch.caverns.recipes import Recipe
from glowwood.games.glowmarch.caverns.sketches import ANCHOR, Door, Shape
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

# Lengths are in walk steps.
ROUTE_LENGTH = 44
OBSTACLE_LENGTH = 8
SAFE_LENGTH = 13
LONGEST_DETOUR = 12

DRAFTS = 12
SURVIVORS = 6
# A draft this crowded hardly ever reaches the Haven.
HOPELESS = 260
TRIBUTARY_BULK = 35
GATES_TRIED = 3
EARLY_CONFLUENCE_CHANCE = 0.15
# How far from the side a stream may set out.
INSETS = (3, 3, 4, 5, 7, 10)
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
    # Where no later shape may be soft.
    taken: int = ~INTERIOR

    def joined(self, piece: Piece, shape: Shape, own: Door, door: Door) -> "Route | None":
        """With a shape whose door `own` lies on `door`, if there is room for it."""
        shift = door.at - own.at
        if shift < 0 or (soft := shape.soft << shift) & self.taken:
            return None
        rock = shape.rock << shift
        if self.soft & (rock | shape.halo << shift & ~door.frame):
            return None
        laid = (*self.laid, Laid(piece, shape, shift))
        return Route(laid, self.soft | soft, self.rock | rock, self.taken | soft | rock)

    def blocked_from(self, door: Door) -> int:
        """The cells that a shape's footprint must miss, if it is to fit at this door."""
        return (self.taken | spread(self.soft & ~door.frame)) << ANCHOR >> door.at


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

    def crowding(self) -> int:
        """How badly the stops that are left compete for the rock that is left."""
        free = ~spread(self.route.soft) & INTERIOR
        below = (free >> (self.door.at // ROW - 2) * ROW).bit_count()
        bulk = sum(stop.bulk for stop in self.stops)
        bulk += TRIBUTARY_BULK * (passages.CONFLUENCE in self.stops)
        # Shapes pack about a third of the rock that they are laid in.
        return max(0, 3 * bulk - below)


def lay_route(rng: Rng, recipe: Recipe) -> Route | None:
    """One bounded try at a route.

    Several drafts grow side by side, a shape at a time. One that runs out of room is replaced by
    a copy of another, which is far cheaper than backing out of it.
    """
    layer = _Layer(rng, recipe)
    drafts = [draft for _ in range(DRAFTS) if (draft := layer.begin())]
    while drafts:
        grown = (layer.grow(drafts[index % len(drafts)]) for index in range(DRAFTS))
        rated = sorted(((draft.crowding(), draft) for draft in grown if draft), key=itemgetter(0))
        drafts = [draft for crowding, draft in rated[:SURVIVORS] if crowding < HOPELESS]
        for draft in drafts:
            if draft.route.laid[-1].piece is passages.HAVEN:
                return draft.route
    return None


class _Layer:
    """What the drafts of one try have in common, and how each grows."""

    def __init__(self, rng: Rng, recipe: Recipe) -> None:
        self.rng = rng
        self.recipe = recipe
        self.stops = recipe.obstacles + (passages.CONFLUENCE,) * bool(recipe.tributary)
        self.mean_gap = max(0, ROUTE_LENGTH // len(self.stops) - OBSTACLE_LENGTH)
        all_leaky = all(stop.leaky for stop in recipe.obstacles)
        self.joins_early = rng.chance(EARLY_CONFLUENCE_CHANCE) or all_leaky
        # Orders in which to try the passages, shuffled once to spare a shuffle for each shape.
        self.orders = [list(dict.fromkeys(rng.shuffled(recipe.passages))) for _ in range(DRAFTS)]
        self.facing = rng.choice(FACINGS)
        self.start = rng.choice(INSETS), rng.between(3, 8)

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
        stops = self.rng.shuffled(self._next_stops(draft))
        ways = self.rng.choice(self.orders) if draft.gap >= -LONGEST_DETOUR else []
        route, door = draft.route, draft.door
        blocked = route.blocked_from(door)
        for piece in stops + ways:
            if fits := [s for s in piece.shapes[door.facing] if not s.footprint & blocked]:
                shape = self.rng.choice(fits)
                longer = route.joined(piece, shape, shape.entry, door)
                if longer and (grown := self._after(draft, longer)):
                    return grown
        return None

    def _next_stops(self, draft: Draft) -> Sequence[Piece]:
        if not draft.stops:
            reached = all(draft.route.soft & reach for reach in REACHES)
            return [passages.HAVEN] if reached and draft.gap <= self.mean_gap // 2 else []
        # Any obstacle before a well could gather the stream into a crowd, so a well comes first.
        stops = (WELL,) if WELL in draft.stops else draft.stops
        return [stop for stop in stops if self._is_due(stop, draft)]

    def _is_due(self, stop: Piece, draft: Draft) -> bool:
        if stop is passages.CONFLUENCE:
            # It needs so much room that it takes the first it finds. Coming after an obstacle,
            # it joins two streams that are out of step.
            return len(draft.stops) < len(self.stops) or self.joins_early
        if stop.leaky and passages.CONFLUENCE in draft.stops:
            return False
        return draft.gap <= 0 and (draft.grace <= 0 or not stop.urgent)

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
        if place_of(door.at)[1] + depth > HEIGHT - 2:
            return None
        whole = self._tributary(route, shape.inlet.moved(shift)) if shape.inlet else route
        return whole and Draft(whole, door, stops, depth, gap, grace)

    def _tributary(self, route: Route, door: Door) -> Route | None:
        """Lay a second Spout's way to a confluence, working upstream."""
        assert self.recipe.tributary
        gates = self.rng.shuffled(self._upstream(route, door, self.recipe.tributary))
        for gated, gate in gates[:GATES_TRIED]:
            if spouts := self._upstream(gated, gate, passages.SPOUT):
                return self.rng.choice(spouts)[0]
        return None

    @staticmethod
    def _upstream(route: Route, door: Door, piece: Piece) -> list[tuple[Route, Door]]:
        """Each way in which a piece can lead to this door, with the door that it is entered by."""
        return [
            (longer, shape.entry.moved(longer.laid[-1].shift))
            for facing in FACINGS
            for shape in piece.shapes[facing]
            if shape.exit.facing == door.facing
            and (longer := route.joined(piece, shape, shape.exit, door))
        ]
