"""The short cut through long ticks changes nothing."""

import random

from msgspec.structs import replace

from glowwood.games.glowmarch.fast_forward import fast_forward
from glowwood.games.glowmarch.ticks import Stream
from tests.games.glowmarch.drawing import GAME, HEIGHT, PLENTY, WIDTH, Run

SHAFT = """
    >.#
    #.#
    ...
"""


def rubble(rng):
    """A running stage in random terrain, with few enough hazards for a crowd to gather."""
    weights = [60, 25, 8, *(rng.choice([0, 1]) for _ in range(5))]
    cells = rng.choices(".#o~=x*H", weights, k=WIDTH * HEIGHT)
    for cell in rng.sample(range(len(cells)), rng.randint(1, 4)):
        cells[cell] = rng.choice("<>")
    rows = ["".join(cells[y * WIDTH :][:WIDTH]) for y in range(HEIGHT)]
    clock = rng.randint(300, 2500)
    run = Run("\n".join(rows), cohort=30, cadence=rng.randint(1, 40), clockTicks=clock)
    return run.tick(rng.randint(1, 200)).state


def meddle(state, rng):
    """Try a mark or an undo in or under some Chalkback's cell, or one beside it."""
    y, x = divmod(rng.choice(state.chalkbacks).cell, WIDTH)
    mark = {"ability": rng.choice(list(PLENTY)), "x": x + rng.randint(-2, 2)}
    kind = rng.choice(["place", "place", "undo"])
    return GAME.step(state, mark | {"type": kind, "y": y + rng.randint(0, 1)})


def test_a_long_tick_ends_where_making_every_move_does():
    rng, charted, uncharted = random.Random(0), 0, 0
    for _ in range(300):
        state = rubble(rng)
        while state.phase == "playing" and state.chalkbacks:
            for _ in range(rng.choice([0, 0, 1, 4])):
                state = meddle(state, rng)
            count = rng.choice([rng.randint(1, 30), rng.randint(300, 600)])
            if count >= 300 and len(state.chalkbacks) >= 10:
                moved = fast_forward(state, count) != state.chalkbacks
                charted, uncharted = charted + moved, uncharted + (not moved)
            expected = Stream(state).play(count)
            state = GAME.step(state, {"type": "tick", "count": count})
            assert state == expected
    assert min(charted, uncharted) > 100


def is_fast_forwarded(run):
    return fast_forward(run.state, 600) != run.state.chalkbacks


def test_nobody_is_fast_forwarded_while_an_unborn_chalkback_will_change_the_cavern():
    run = Run(SHAFT, cohort=2, cadence=500).tick(100)
    assert is_fast_forwarded(run)
    assert not is_fast_forwarded(run.place("puffcap", 1, 1))


def test_nobody_is_fast_forwarded_until_a_faller_has_found_the_shelf_under_it():
    run = Run(SHAFT).tick(11).place("shelf", 1, 1)
    run.state = replace(run.state, works=())
    assert not is_fast_forwarded(run)
    assert is_fast_forwarded(run.tick(1))
