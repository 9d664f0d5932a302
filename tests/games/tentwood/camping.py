"""A Tentwood run to poke at in tests."""

from glowwood import get_game
from glowwood.games.tentwood import search

GAME = get_game("tentwood")
EMPTY, TENT, GRASS = 0, 1, 2

#  0  1  2  3     A T . .   1
#  4  5  6  7     . . . A   1
#  8  9 10 11     . . . T   0
# 12 13 14 15     T A . .   1
SMALL = {
    "rows": 4,
    "cols": 4,
    "trees": [1, 11, 12],
    "rowClues": [1, 1, 0, 1],
    "colClues": [1, 1, 0, 1],
}


class Run:
    def __init__(self, level=None, start_at=1):
        self.state = GAME.init(7, level=level, start_at=start_at)

    def __getitem__(self, field):
        return GAME.observe(self.state)[field]

    def refusal(self, kind, **fields):
        return GAME.is_valid_action(self.state, {"type": kind, **fields}).reason

    def do(self, kind, times=1, **fields):
        for _ in range(times):
            self.state, verdict = GAME.attempt(self.state, {"type": kind, **fields})
            assert verdict.ok, verdict.message
        return self

    def mark(self, mark, *cells):
        for cell in cells:
            self.do("setMark", cell=cell, mark=mark)
        return self

    def pitch(self, *cells):
        return self.mark(TENT, *cells)

    def solve(self, camps=1):
        for _ in range(camps):
            (answer,) = search.solutions(self.state.puzzle)
            self.pitch(*[cell for cell in answer if self["marks"][cell] != TENT])
        return self

    def blunder(self, times=1):
        """Cause conflicts and leave the board empty."""
        cells = [cell for cell in range(len(self["marks"])) if cell not in self["trees"]]
        for _ in range(times):
            before = self["conflicts"]
            for cell in cells:
                if self.pitch(cell)["conflicts"] > before:
                    break
            self.do("sweep")
        return self
