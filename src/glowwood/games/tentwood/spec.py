"""The rules for a caller of the API: the shared rule text, with refusals and fields."""

from glowwood.core.actions import grammar
from glowwood.core.game import Spec
from glowwood.core.rule_text import CHOICES, action_table
from glowwood.games.tentwood import rule_text
from glowwood.games.tentwood.actions import AnyAction
from glowwood.games.tentwood.puzzle import MAX_SIDE, MIN_SIDE
from glowwood.games.tentwood.view import LEGEND

GOAL = f"""\
Solve an endless series of camps.
{rule_text.SOLVED} The next camp appears at once,
and the run lasts until the daylight is gone or you end it."""

SCORING = f"""\
{rule_text.scoring()}

The engine puts no cap on the score (our choice); only the leaderboard doubts a very large one."""


def write() -> Spec:
    return Spec(GOAL, SCORING, _rules(), grammar(AnyAction))


def _rules() -> str:
    legend = ", ".join(f"`{char}` {name}" for char, name in LEGEND.items())
    return f"""\
{CHOICES}

### The board

{rule_text.CELLS} The legend of
`board` is {legend}. Trees cannot be marked.
{rule_text.GRASS} A `null` clue,
which no generated camp of the ladder has, binds nothing. "One solution" counts sets of tents, not
ways to pair them (our choice).

### Actions

{action_table(rule_text.ACTIONS)}

`legalActions` lists only `hint`, `sweep`, `breakCamp`, `endRun` and `tick`, where legal. Any cell
without a tree takes `cycle` and `setMark`. Any change to the tents can complete a camp, a removal
or a hint too (our choice).

{rule_text.CONFLICTS}

### Daylight

{rule_text.daylight()}

The engine has no clock, so daylight falls only on `tick`. People lose it in real time, and an
honest agent sends ticks as it plays: one second for each action is what our evaluation charges.

The status is `waiting`, and `tick` is refused, until a `cycle`, `setMark` or `hint` changes a
cell. `sweep` and `breakCamp` do not start the clock, and nothing stops it again (our choice).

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
