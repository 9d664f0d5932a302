"""The rules in words, with every number taken from the engine."""

from glowwood.core.actions import grammar
from glowwood.core.game import Spec
from glowwood.games.glowmarch import constants as c
from glowwood.games.glowmarch import scoring as s
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.actions import AnyAction
from glowwood.games.glowmarch.cavern import MAX_CHARGES, MAX_COHORT, MAX_TICKS
from glowwood.games.glowmarch.rules import PHASES

GOAL = f"""\
Chalkbacks march out of the Spouts of a cavern {t.WIDTH} cells wide and {t.HEIGHT} high, and you cannot steer
them. They walk ahead, climb a step one cell high, turn at anything higher, and drop off edges.
You write marks on cells so that at least `need` of the `cohort` reach the Haven. Three marks are
sigils (curl, gnaw, burrow), which give a role to the first walker who steps on them. Two are works
(shelf, puffcap), which change the cavern at once. Each clear brings a harder cavern, without end;
a missed quota ends the run."""


def write() -> Spec:
    rules = "\n\n".join([_cavern(), _actions(), _marks(), _movement(), _reference()])
    return Spec(GOAL, _scoring(), rules, grammar(AnyAction))


def _scoring() -> str:
    step = s.CHAIN_PER_MULTIPLIER
    return f"""\
An arrival pays {s.ARRIVAL_POINTS} x `multiplier`, where `multiplier = min({s.MAX_MULTIPLIER}, 1 + chain // {step})`. `chain` is 0 for a
first arrival. It rises by one, before the payout, for each arrival at most {s.FLOW_TICKS} ticks after the one
before, and a longer gap sets it back to 0 (our choice). So in an unbroken chain the first {step} pay x1,
the next {step} x2, and all from number {step * (s.MAX_MULTIPLIER - 1) + 1} on x{s.MAX_MULTIPLIER}. Losing a Chalkback costs nothing.

A clear also pays, at {c.TICKS_PER_SECOND} ticks to the second:

| For | Points |
|---|---|
| The stage | {s.CLEAR_POINTS} + {s.STAGE_POINTS} x its number |
| Each charge in hand; a sigil left lying is not one (our choice) | {s.CHARGE_POINTS} |
| The whole cohort home | {s.ALL_HOME_POINTS} |
| Each whole second on the clock | {s.CLOCK_SECOND_POINTS} |
| Each whole second of Steady unspent | {s.STEADY_SECOND_POINTS} |

Only `retry` lowers the score: it takes back what the abandoned attempt earned."""


def _cavern() -> str:
    rows = "\n".join(
        f"| `{char}` | {name} | {'solid' if char in t.SOLID else 'passable'}"
        f"{', diggable' if char in t.DIGGABLE else ''} |"
        for char, name in t.LEGEND.items()
    )
    return f"""\
Points marked (our choice) are ones that the published rules leave open.

### The cavern

`x` runs from 0 to {t.WIDTH - 1} rightward and `y` from 0 to {t.HEIGHT - 1} downward: the cell is `rows[y][x]`, and its
index is `x + y * {t.WIDTH}`. All that lies outside the grid is basalt (our choice).

| Legend | Terrain | Nature |
|---|---|---|
{rows}

### Phases

A run opens in `waiting`, where nothing moves and you may place marks at leisure. `start` begins
`playing`. The stage resolves when the clock runs out, when the whole cohort has spawned and none
is left in the cavern, or on `advance`. Meeting the quota does not resolve it, and a curled
Chalkback keeps it open (our choice). Short of the quota, the phase becomes `done`. With it, two
beats of {c.BEAT_TICKS} ticks follow, in which nothing else counts down: `stageClear`, whose last tick brings
the new cavern, and `stageIntro`, in which you may place marks. Then `playing` begins by itself
(our choice). A new stage resets everything but the score, `totalHomed` and the stage number.

**A long tick runs through both beats and on into a stage that you have not seen, and can lose
it.** After a clear, tick exactly `beatTicks`, look at the new cavern, and place your marks."""


def _actions() -> str:
    examples = {
        "start": ("", "Begins the first stage"),
        "tick": (
            ', "count": 9',
            f"Plays that many single ticks, and is the only way that time passes. `count` is 1 if "
            f"left out, and is clamped to 1..{c.MAX_TICK_COUNT}. Stops early when a stage resolves",
        ),
        "place": (', "ability": "gnaw", "x": 4, "y": 7', "Spends a charge on a mark"),
        "reclaim": (', "x": 4, "y": 7', "Lifts an untaken sigil and refunds it"),
        "release": (', "x": 4, "y": 7', "Wakes the Chalkback curled there"),
        "undo": ("", "Takes back the newest work that can still be undone, and refunds it"),
        "setPace": (
            ', "pace": "steady"',
            "`steady` spends one `steadyTicks` a tick until `normal` is set or the budget is gone. "
            "It slows the browser for people and changes no rule, so an agent gains nothing by it",
        ),
        "advance": ("", "Clears the stage now, if the quota is met"),
        "retry": (
            "",
            "Begins the same cavern afresh, in `stageIntro`. The attempt's points and arrivals "
            "come off `score` and `totalHomed`. Send it before the stage is lost: `done` is final",
        ),
        "endRun": ("", "Ends the run with the score as it stands, and no clear bonus"),
    }
    rows = []
    for action, phases in PHASES.items():
        name = str(action.__struct_config__.tag)
        fields, effect = examples[name]
        rows.append(f'| `{{"type": "{name}"{fields}}}` | {", ".join(phases)} | {effect} |')
    table = "\n".join(rows)
    return f"""\
### Actions

| Action | Phases (our choice) | Effect |
|---|---|---|
{table}

`legalActions` holds every legal action but for placements, of which it has only the first {c.LISTED_PLACEMENTS},
by cell index and then in the order {", ".join(c.ABILITIES)}. Those seldom reach the lower rows;
the validate route judges any others. Nothing is random once a cavern is made."""


def _marks() -> str:
    return f"""\
### Marks

A sigil needs a passable cell with a solid cell below it and no other sigil. The first walker to
**step into** that cell takes it, if the ground is still there. Falling, landing, spawning or
turning in the cell does not take it (our choice), so place it ahead of a walker, never on one. A
sigil stays when its ground goes.

| Mark | Effect |
|---|---|
| curl | The taker sits still for {c.MOVE_TICKS["curled"]} ticks, or until released, and then walks on the way it faced. Walkers turn back from it, and do not climb it |
| gnaw | The taker digs straight ahead through up to {c.DIG_CELLS["gnawing"]} diggable cells. Place it in the cell just before the wall: with nothing to dig it is spent in vain |
| burrow | The taker digs straight down through up to {c.DIG_CELLS["burrowing"]} diggable cells, and falls if it breaks into the open. Those who follow fall the whole depth of the shaft |
| shelf | Makes floor of the cell and the two beside it, wherever they are air or blight and hold no Chalkback. The centre must be air or blight. To bridge a gap, place it in the row **below** the walkers. It may not cover a sigil |
| puffcap | Needs air, and stays passable. Whoever enters it has its fall counted afresh from there, and drops on. It lasts for all who follow |

A work can be undone until more than {c.UNDO_TICKS} ticks of `playing` have passed, or a Chalkback has stood or
landed on it. Digging a shelf and entering a puffcap count as that; turning at a shelf does not
(our choice). Undoing restores what the work covered."""


def _movement() -> str:
    durations = ", ".join(f"{mode} {ticks}" for mode, ticks in c.MOVE_TICKS.items())
    return f"""\
### Movement

A move takes these ticks: {durations}. A Chalkback is
wholly in its own cell until the move completes.

- **Walking.** The target is the cell ahead. If that is solid and the cell over the walker is not,
  the target is the cell over the one ahead. If the target is solid or holds a curled Chalkback,
  the walker spends the step turning round. Chalkbacks otherwise pass through each other.
- **Falling.** A fall of {c.SAFE_FALL} cells is safe. After a longer one the Chalkback drifts away (is lost) as
  it lands.
- **Blight** drifts whoever enters it. **The Haven** takes in whoever enters it, even from a long fall.
- **Crust** gains one wear each time that a walker steps off it, and turns to air at {c.CRUST_STEPS}. Turning on
  it does not wear it.
- **Digging** turns the target to air and puts the digger there. The role ends at once when its
  cells are used up or the next target is not diggable.

One tick of `playing` goes in this order (our choice):

1. The clock falls by one, and so does Steady if it is on. The chain lapses if the last arrival is
   more than {s.FLOW_TICKS} ticks back.
2. By id, each Chalkback's `ticksLeft` falls by one, and at zero it completes its move in the cavern
   as it is at that instant. Completing a move or changing mode restarts `ticksLeft`.
3. On the stage's first tick, and every `cadence` ticks after, each Spout in order of index lets out
   one walker, until the cohort is out.
4. Whoever has nothing solid below starts to fall and loses any role. A faller with ground below lands.
5. The stage resolves if it should."""


def _reference() -> str:
    return f"""\
### Refusals

A refused action costs nothing and changes nothing. The first reason that applies is given, in
this order (our choice).

| Reason | Cause |
|---|---|
| `invalid_action` | Not an object, an unknown `type`, a missing field or a value of the wrong kind. `3.0` is an integer; `true`, `"3"` and `null` are not. Extra keys are ignored |
| `game_over` | The phase is `done` |
| `wrong_phase` | The action is not for this phase |
| `out_of_bounds` | The cell is off the grid |
| `no_charges` | None of that ability is left |
| `not_passable` | A sigil in a solid cell |
| `no_ground` | A sigil with nothing solid below it |
| `not_air` | A puffcap not in air, or a shelf whose centre is neither air nor blight |
| `already_marked` | A sigil on a sigil, or a shelf that would cover one |
| `no_sigil` | `reclaim` where no sigil lies |
| `not_curled` | `release` where nobody is curled |
| `nothing_to_undo` | No work can still be undone |
| `no_steady` | `steady` with no budget left |
| `quota_not_met` | `advance` with `homed` under `need` |

### Observation

| Field | Meaning |
|---|---|
| `phase`, `stage`, `score`, `totalHomed` | The run so far |
| `stageScore` | The part of `score` earned in this stage, with its clear bonus |
| `cohort`, `need`, `cadence` | Chalkbacks in this stage, arrivals wanted, and ticks between spawns |
| `spawned`, `homed`, `drifted` | This stage's counts |
| `clockTicks`, `steadyTicks`, `beatTicks`, `flowTicks` | Ticks left on the clock, of Steady, of this beat (0 outside one) and to keep the chain |
| `spawnTicks` | Ticks until the next spawn; 0 once the cohort is out |
| `undoTicks` | Ticks that may pass with the newest work still open to `undo`; `null` if there is none |
| `pace`, `chain`, `multiplier` | As above |
| `charges` | Charges in hand, for each ability |
| `clearBonus` | During `stageClear`, the bonus item by item; otherwise `null` |
| `rows`, `legend` | The terrain as one string a row, and what its characters mean |
| `wearRows` | The same grid in digits: each crust cell's wear |
| `sigils` | Each untaken sigil's `ability`, `x` and `y`, by cell index |
| `chalkbacks` | Those in the cavern, by `id`: `x`, `y`, `facing`, `mode`, `ticksLeft` of this move, cells `fallen`, and `cellsLeft` to dig |

### Your own level

A `level` is `{{rows, cohort, need, cadence, clockTicks, steadyTicks, charges}}`, with {t.HEIGHT} rows of {t.WIDTH}
characters. It needs a Spout, but no Haven and no solution. `need` runs from 1 to `cohort`, `cohort`
to {MAX_COHORT}, tick counts to {MAX_TICKS:,} and each charge to {MAX_CHARGES}; an ability left out has none. It is played
as stage 1, and the seed's ladder follows. Stage n depends on the seed and n alone."""
