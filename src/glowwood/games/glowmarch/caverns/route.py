"""Laying a recipe's obstacles through solid rock, from Spout to Haven.

A shape may touch the others only at its doors. Basalt lies between them everywhere else, so the
only way to the Haven is through every obstacle.

A cavern takes hundreds of drafts, so the records here are Structs, which are made several times
faster than named tuples. Ladder 1 depends on the order of every random draw.
"""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter

import msgspec

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.caverns import passages
from glowwood.games.glowmarch.caverns.masks import INTERIOR, ROW, box, spot, spread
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
# All but the interior, as far as any shape can reach. `~INTERIOR` would be slower to work with.
EXTERIOR = (1 << 2 * HEIGHT * ROW) - 1 ^ INTERIOR
# The first spot of the bottom row, where no door may lie.
BOTTOM = spot(0, HEIGHT - 1)

# A piece, its shape, and the shift that puts the shape in its place.
Laid = tuple[Piece, Shape, int]


class Route(msgspec.Struct, frozen=True, gc=False):
    """The shapes laid so far, in the order of laying, and the cells that they have decided."""

    laid: tuple[Laid, ...] = ()
    soft: int = 0
    rock: int = 0
    # Where no later shape may be soft.
    taken: int = EXTERIOR
    # The rock that touches no soft cell.
    free: int = INTERIOR

    def has_room(self, shape: Shape, shift: int, frame: int) -> bool:
        """Whether a shape fits here, touching the others only within a door's `frame`."""
        if shift < 0 or shape.soft << shift & self.taken:
            return False
        touched = shape.halo << shift & self.soft
        return touched & frame == touched and not shape.rock << shift & self.soft

    def plus(self, piece: Piece, shape: Shape, shift: int) -> "Route":
        soft, rock = shape.soft << shift, shape.rock << shift
        laid = (*self.laid, (piece, shape, shift))
        free = self.free ^ self.free & shape.halo << shift
        return Route(laid, self.soft | soft, self.rock | rock, self.taken | soft | rock, free)


class Draft(msgspec.Struct, frozen=True, gc=False):
    """A route on its way."""

    route: Route
    door: Door
    # What is still to be laid, and the least depth and the room that it takes.
    stops: tuple[Piece, ...]
    depth: int
    bulk: int
    # How much farther to go before the next stop, and before anything urgent.
    gap: int
    grace: int
    # How badly the stops that are left compete for the rock that is left.
    crowding: int = 0


class Opening(msgspec.Struct, frozen=True, gc=False):
    """What a draft can take next. A draft is grown several times, and each time needs this."""

    draft: Draft
    due: Sequence[Piece]
    frame: int
    # The cells that a shape's footprint must miss.
    blocked: int
    # The shapes that miss them, for each piece tried so far.
    fitting: dict[Piece, list[Shape]]


def lay_route(rng: Rng, recipe: Recipe) -> Route | None:
    """One bounded try at a route.

    Several drafts grow side by side, a shape at a time. One that runs out of room is replaced by
    a copy of another, which is far cheaper than backing out of it.
    """
    layer = _Layer(rng, recipe)
    drafts = [draft for _ in range(DRAFTS) if (draft := layer.begin())]
    while drafts:
        openings = list(map(layer.opening, drafts))
        grown = filter(None, map(layer.grow, (openings * DRAFTS)[:DRAFTS]))
        best = sorted(grown, key=attrgetter("crowding"))[:SURVIVORS]
        drafts = [draft for draft in best if draft.crowding < HOPELESS]
        for draft in drafts:
            if draft.route.laid[-1][0] is passages.HAVEN:
                return draft.route
    return None


def _bulk(stop: Piece) -> int:
    return stop.bulk + TRIBUTARY_BULK * (stop is passages.CONFLUENCE)


@cache
def _spout_alone(shape: Shape, shift: int) -> Route | None:
    bare = Route()
    return bare.plus(passages.SPOUT, shape, shift) if bare.has_room(shape, shift, 0) else None


class _Layer:
    """What the drafts of one try have in common, and how each grows."""

    def __init__(self, rng: Rng, recipe: Recipe) -> None:
        self.rng = rng
        self.recipe = recipe
        self.stops = recipe.obstacles + (passages.CONFLUENCE,) * bool(recipe.tributary)
        self.depth = sum(stop.depth for stop in self.stops)
        self.bulk = sum(map(_bulk, self.stops))
        self.mean_gap = max(0, ROUTE_LENGTH // len(self.stops) - OBSTACLE_LENGTH)
        all_leaky = all(stop.leaky for stop in recipe.obstacles)
        self.joins_early = rng.chance(EARLY_CONFLUENCE_CHANCE) or all_leaky
        # Orders in which to try the passages, shuffled once to spare a shuffle for each shape.
        self.orders = [list(dict.fromkeys(rng.shuffled(recipe.passages))) for _ in range(DRAFTS)]
        facing = rng.choice(FACINGS)
        inset, y = rng.choice(INSETS), rng.between(3, 8)
        x = inset if facing == 1 else WIDTH - 1 - inset
        self.start = Door(spot(x, max(2, min(y, HEIGHT - 5 - self.depth))), facing)

    def begin(self) -> Draft | None:
        door = self.start
        shape = passages.SPOUT.draw(self.rng, door.facing)
        route = _spout_alone(shape, door.at - shape.exit.at)
        if not route:
            return None
        return Draft(route, door, self.stops, self.depth, self.bulk, self._gap(), SAFE_LENGTH)

    def _gap(self) -> int:
        return self.rng.between(self.mean_gap // 3, self.mean_gap)

    def opening(self, draft: Draft) -> Opening:
        route, frame = draft.route, draft.door.frame
        blocked = (route.taken | spread(route.soft ^ route.soft & frame)) << ANCHOR >> draft.door.at
        return Opening(draft, self._due_stops(draft), frame, blocked, {})

    def grow(self, opening: Opening) -> Draft | None:
        # This is the generator's hottest loop, so it spells out `Rng.choice`.
        fraction, draft, fitting = self.rng.fraction, opening.draft, opening.fitting
        pieces = self.rng.shuffled(opening.due) if opening.due else []
        if draft.gap >= -LONGEST_DETOUR:
            pieces += self.orders[int(fraction() * DRAFTS)]
        door = draft.door
        for piece in pieces:
            if (fits := fitting.get(piece)) is None:
                fits = fitting[piece] = piece.shapes_missing(opening.blocked, door.facing)
            if fits:
                shape = fits[int(fraction() * len(fits))]
                shift = door.at - shape.entry.at
                if draft.route.has_room(shape, shift, opening.frame) and (
                    grown := self._with_shape(draft, piece, shape, shift)
                ):
                    return grown
        return None

    def _due_stops(self, draft: Draft) -> Sequence[Piece]:
        stops = draft.stops
        if not stops:
            near = draft.gap <= self.mean_gap // 2
            return [passages.HAVEN] if near and all(map(draft.route.soft.__and__, REACHES)) else []
        # Any obstacle before a well could gather the stream into a crowd, so a well comes first.
        has_confluence = passages.CONFLUENCE in stops
        due = []
        for stop in (WELL,) if WELL in stops else stops:
            if stop is passages.CONFLUENCE:
                # It needs so much room that it takes the first it finds. Coming after an obstacle,
                # it joins two streams that are out of step.
                if len(stops) < len(self.stops) or self.joins_early:
                    due.append(stop)
            elif not (
                draft.gap > 0
                or (stop.urgent and draft.grace > 0)
                or (stop.leaky and has_confluence)
            ):
                due.append(stop)
        return due

    def _with_shape(self, draft: Draft, piece: Piece, shape: Shape, shift: int) -> Draft | None:
        """The draft once it has taken this shape, unless that leaves no way on."""
        stops, depth, bulk, gap = draft.stops, draft.depth, draft.bulk, draft.gap - shape.length
        if piece in stops:
            index = stops.index(piece)
            stops = stops[:index] + stops[index + 1 :]
            depth, bulk, gap = depth - piece.depth, bulk - _bulk(piece), self._gap()
        door = Door(shape.exit.at + shift, shape.exit.facing)
        if door.at + depth * ROW >= BOTTOM:
            return None
        route = draft.route.plus(piece, shape, shift)
        if shape.inlet:
            if not (joined := self._tributary(route, shape.inlet.moved(shift))):
                return None
            route = joined
        # An obstacle holds the stream until the player is ready.
        grace = 0 if shape.marks else draft.grace - shape.length
        # Shapes pack about a third of the rock that they are laid in.
        crowding = 3 * bulk - (route.free >> (door.at // ROW - 2) * ROW).bit_count()
        return Draft(route, door, stops, depth, bulk, gap, grace, crowding if crowding > 0 else 0)

    def _tributary(self, route: Route, door: Door) -> Route | None:
        """Lay a second Spout's way to a confluence, working upstream."""
        assert self.recipe.tributary
        gates = self.rng.shuffled(_leading_to(door, self.recipe.tributary, route))
        for piece, shape, shift in gates[:GATES_TRIED]:
            gated = route.plus(piece, shape, shift)
            if spouts := _leading_to(shape.entry.moved(shift), passages.SPOUT, gated):
                return gated.plus(*self.rng.choice(spouts))
        return None


def _leading_to(door: Door, piece: Piece, route: Route) -> list[Laid]:
    """Each way in which a piece can be laid so that it leads to this door."""
    frame = door.frame
    return [
        (piece, shape, door.at - shape.exit.at)
        for shape in piece.shapes_by_exit[door.facing]
        if route.has_room(shape, door.at - shape.exit.at, frame)
    ]
