"""Glowmarch's `tick` 600 with 20 bodies, beside a plain loop over every body on every tick."""

import timeit
from time import process_time

from glowwood import get_game
from glowwood.games.glowmarch.bodies import MOVES
from glowwood.games.glowmarch.constants import MOVE_TICKS
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.ticks import Stream

GAME = get_game("glowmarch")
TICKS = 600
ROUNDS = 25
# A hall with steps to climb and drop from, and no way out.
HALL = ["#" * 18] * 16 + [">" + "." * 17, "...#.......##.....", "#" * 18, "#" * 18]
LEVEL = {"rows": HALL, "cohort": 20, "need": 1, "cadence": 7, "clockTicks": 9000}


class PlainLoop(Stream):
    """The engine's own moves, driven as the rules describe them: every body on every tick."""

    def run(self, count: int) -> None:
        for self.now in range(1, count + 1):
            for body in list(self.bodies.values()):
                if body.due == self.now:
                    MOVES[body.mode](self, body)
                    body.due = self.now + MOVE_TICKS[body.mode]
            if self.now == self.next_spawn:
                self._spawn()
            for body in list(self.bodies.values()):
                if self.find_footing(body):
                    body.due = self.now + MOVE_TICKS[body.mode]
            if self.is_spent():
                return


def compare(state: State) -> str:
    def plain() -> State:
        loop = PlainLoop(state)
        loop.run(TICKS)
        return loop.to_state()

    def engine() -> State:
        return GAME.step(state, {"type": "tick", "count": TICKS})

    assert len(state.chalkbacks) == 20
    assert plain() == engine()
    rounds = [
        [timeit.timeit(work, number=10, timer=process_time) for work in (engine, plain)]
        for _ in range(ROUNDS)
    ]
    ours, theirs = (10 * TICKS / min(times) for times in zip(*rounds, strict=True))
    return f"engine {ours:,.0f} ticks/s, plain loop {theirs:,.0f} ticks/s: {ours / theirs:.1f}x"


def main() -> None:
    state = GAME.init(0, level=LEVEL | {"steadyTicks": 0, "charges": {"gnaw": 1}})
    for action in ({"type": "start"}, {"type": "tick", "count": 200}):
        state = GAME.step(state, action)
    print("The cavern stays as it is:", compare(state))
    marked = GAME.step(state, {"type": "place", "ability": "gnaw", "x": 8, "y": 17})
    assert marked.sigils
    print("A body takes up a sigil:", compare(marked))


if __name__ == "__main__":
    main()
