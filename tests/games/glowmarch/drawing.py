"""Caverns drawn in ASCII, to be played as drawn and in a mirror.

A drawing is the top left of the grid, and the rest is basalt. In the mirror it is the top right,
but a test still speaks in the drawing's own coordinates and directions. `frame` shows bodies as
`R` and `L` (walking), `F` (falling), `G` (gnawing), `B` (burrowing) and `C` (curled).
"""

from glowwood import get_game

GAME = get_game("glowmarch")
WIDTH, HEIGHT = 18, 20
STEP = 9
FLIP = str.maketrans("<>", "><")
PLENTY = dict.fromkeys(["curl", "gnaw", "burrow", "shelf", "puffcap"], 5)


def level(drawing, mirrored=False, **fields):
    rows = [row.ljust(WIDTH, "#") for row in drawing.split()]
    rows += ["#" * WIDTH] * (HEIGHT - len(rows))
    usual = {"cohort": 1, "need": 1, "cadence": 30, "clockTicks": 3000, "steadyTicks": 0}
    rows = [row[::-1].translate(FLIP) for row in rows] if mirrored else rows
    return {"rows": rows, **usual, "charges": PLENTY, **fields}


class Run:
    def __init__(self, drawing, mirrored=False, **fields):
        self.mirrored = mirrored
        self.height, self.width = len(drawing.split()), len(drawing.split()[0])
        self.state = GAME.init(7, level=level(drawing, mirrored, **fields))

    def __getitem__(self, field):
        return GAME.observe(self.state)[field]

    def refusal(self, kind, x=None, y=None, **fields):
        """The reason for which this action would be refused, or None."""
        return GAME.is_valid_action(self.state, self._action(kind, x, y, fields)).reason

    def do(self, kind, x=None, y=None, **fields):
        self.state, verdict = GAME.attempt(self.state, self._action(kind, x, y, fields))
        assert verdict.ok, verdict.message
        return self

    def place(self, ability, x, y):
        return self.do("place", x, y, ability=ability)

    def tick(self, count):
        if self["phase"] == "waiting":
            self.do("start")
        return self.do("tick", count=count)

    def after_steps(self, steps):
        """From the start: the tick on which the leader spawns, and then its steps."""
        return self.tick(1 + steps * STEP)

    def to_the_end(self):
        self.tick(600)
        while self["phase"] == "playing":
            self.tick(600)
        return self

    @property
    def leader(self):
        return self["chalkbacks"][0]

    @property
    def sigils(self):
        return [(s["ability"], self._x(s["x"]), s["y"]) for s in self["sigils"]]

    @property
    def frame(self):
        grid = [list(self._unmirrored(row)) for row in self["rows"]]
        for body in reversed(self["chalkbacks"]):
            rightward = (body["facing"] == "right") != self.mirrored
            letter = "LR"[rightward] if body["mode"] == "walking" else body["mode"][0].upper()
            grid[body["y"]][self._x(body["x"])] = letter
        return ["".join(row[: self.width]) for row in grid[: self.height]]

    def wear(self, x, y):
        return int(self["wearRows"][y][self._x(x)])

    def _action(self, kind, x, y, fields):
        return {"type": kind, **fields, **({} if x is None else {"x": self._x(x), "y": y})}

    def _x(self, x):
        return WIDTH - 1 - x if self.mirrored else x

    def _unmirrored(self, row):
        return row[::-1].translate(FLIP) if self.mirrored else row


def frame(drawing):
    return drawing.split()
