"""The rules in words, with every number taken from the engine."""

from glowwood.core.actions import grammar
from glowwood.core.game import Spec
from glowwood.games.tentwood import scoring as s
from glowwood.games.tentwood.actions import AnyAction
from glowwood.games.tentwood.puzzle import MAX_SIDE, MIN_SIDE
from glowwood.games.tentwood.view import LEGEND

GOAL = """\
Climb a ladder of Tents-and-Trees puzzles, called camps, that has no top. A camp is solved the
moment that three things hold:

1. Trees and tents can be paired one to one, each tent directly above, below, left or right of
   its tree. A tent may also stand next to other trees.
2. No tent touches another, at a side or at a corner.
3. Each row and each column holds as many tents as its clue says.

Every camp has one solution and no more. The next camp appears at once, and the run lasts until
the daylight is gone or you end it."""


def write() -> Spec:
    return Spec(GOAL, _scoring(), _rules(), grammar(AnyAction))


def _scoring() -> str:
    opening, bases = s.OPENING_CAMPS, ", ".join(map(str, s.OPENING_BASES))
    return f"""\
Points are banked when a camp is solved, and are never taken away. Higher is better.

| Item | Points |
|---|---|
| Base | {bases} for camps 1 to {opening}; each later camp pays {s.BASE_STEP} more than the one before |
| Hints | Each takes {s.HINT_POINTS} off the base, down to {s.HINT_FLOOR_PERCENT}% of it |
| Tidy Camp | With no hint in this camp: {s.TIDY_POINTS}, less {s.CONFLICT_POINTS} for each conflict, but not below 0 |
| Full Camp | {s.FULL_CAMP_POINTS}, paid with camp {opening} if camps 1 to {opening} were all solved |
| Starry Night | {s.STARRY_NIGHT_POINTS} more at that moment, if those camps had no hint and no conflict |

A skipped camp pays nothing. The engine puts no cap on the score (our choice); only the
leaderboard doubts a very large one."""


def _rules() -> str:
    opening, seconds = s.OPENING_CAMPS, ", ".join(map(str, s.OPENING_SECONDS))
    legend = ", ".join(f"`{char}` {name}" for char, name in LEGEND.items())
    return f"""\
Points marked (our choice) are ones that the published rules leave open.

### The board

Rows and columns count from 0 at the top left, and `cell = row * cols + col`. The legend of
`board` is {legend}. Trees cannot be marked. Grass is a note to yourself: it is free, is never
checked, and is not needed to solve a camp. A `null` clue, which only a level of your own can
have, binds nothing. "One solution" counts sets of tents, not ways to pair them (our choice).

### Actions

| Action | Effect |
|---|---|
| `{{"type": "setMark", "cell": 7, "mark": 1}}` | Makes the cell empty (0), a tent (1) or grass (2) |
| `{{"type": "cycle", "cell": 7}}` | Empty becomes a tent, a tent becomes grass, grass becomes empty. Cycling to grass passes through a tent, which can conflict: use `setMark` |
| `{{"type": "hint"}}` | Turns the wrong tent with the lowest cell into grass. If no tent is wrong, pitches the missing tent with the lowest cell, even on grass (our choice). {s.HINTS_PER_CAMP} a camp |
| `{{"type": "sweep"}}` | Wipes all tents and grass, for free. Conflicts and hints used stay counted (our choice) |
| `{{"type": "breakCamp"}}` | Skips to the next camp, for no points and no daylight |
| `{{"type": "tick", "count": 10}}` | Spends daylight. `count` is 1 if left out, must be at least 1, and has no upper limit (our choice) |
| `{{"type": "endRun"}}` | Ends the run with the score banked so far |

`legalActions` lists only `hint`, `sweep`, `breakCamp`, `endRun` and `tick`, where legal. Any cell
without a tree takes `cycle` and `setMark`. Any change to the tents can complete a camp, a removal
or a hint too (our choice).

### Conflicts

A new tent that touches another, puts its row or column over the clue, or has no tree at any of
its four sides is pitched anyway, and counts as one conflict however many of these it breaks.
Taking a tent away never conflicts. Nor does a hint, or setting a tent where one stands (our choice).

### Daylight

A tick is {1000 // s.TICKS_PER_SECOND} ms. A run begins with {s.FIRST_DAYLIGHT_TICKS} ticks, can hold {s.MAX_DAYLIGHT_TICKS}, and ends at 0. The engine has
no clock, so daylight falls only on `tick`. People lose it in real time, and an honest agent sends
ticks as it plays: one second for each action is what our evaluation charges.

The status is `waiting`, and `tick` is refused, until a `cycle`, `setMark` or `hint` changes a
cell. `sweep` and `breakCamp` do not start the clock, and nothing stops it again (our choice).

Solving a camp adds daylight: {seconds} seconds for camps 1 to {opening}, and then {s.SECONDS_STEP} seconds
less with each camp, down to {s.MIN_SECONDS}.

### Refusals

A refused action costs nothing and changes nothing. The first reason that applies is given, in
this order (our choice).

| Reason | Cause |
|---|---|
| `invalid_action` | Not an object, an unknown `type`, a missing field, a value of the wrong kind, or a `count` under 1. `3.0` is an integer; `true`, `"3"` and `null` are not. Extra keys are ignored |
| `game_over` | The status is `done` |
| `out_of_bounds` | The cell is off the board |
| `tree_cell` | The cell holds a tree |
| `no_hints_left` | This camp's hints are used up |
| `clock_not_running` | A `tick` while the status is `waiting` |

### Observation

| Field | Meaning |
|---|---|
| `status` | `waiting`, `playing` or `done` |
| `camp`, `campsSolved`, `campsSkipped`, `score` | The run so far |
| `daylightTicks` | Daylight left |
| `conflicts`, `hintsLeft` | For this camp |
| `campValue`, `hintPrice` | What solving this camp would pay as things stand, and how much of that one more hint would cost |
| `lastCamp` | `null`, or how the camp before ended: its number, whether it was solved, hints used, points by item and daylight gained |
| `rows`, `cols`, `trees` | The size, and the trees' cells in order |
| `marks` | 0, 1 or 2 for every cell |
| `rowClues`, `colClues` | Tents wanted in each line |
| `rowCounts`, `colCounts` | Tents now in each line |
| `board`, `legend` | The board as one string a row, and what its characters mean |

### Your own level

A `level` is `{{rows, cols, trees, rowClues, colClues}}`, or a string: a game ID from Simon Tatham's
Tents, a puzz.link URL or a typed grid. Sides run from {MIN_SIDE} to {MAX_SIDE}; it needs a tree and exactly one
solution. It is played as camp 1, and the seed's ladder follows. Camp n depends on the seed and n
alone."""
