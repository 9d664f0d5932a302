"""The rules for a caller of the API: the shared rule text, with phases, refusals and fields."""

from glowwood.core.actions import grammar
from glowwood.core.game import Spec
from glowwood.core.rule_text import CHOICES, example_of
from glowwood.games.glowmarch import constants as c
from glowwood.games.glowmarch import rule_text
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.actions import AnyAction
from glowwood.games.glowmarch.cavern import MAX_CHARGES, MAX_COHORT, MAX_TICKS
from glowwood.games.glowmarch.rules import PHASES

GOAL = f"""\
{rule_text.AIM} Each clear brings a harder cavern,
without end; a missed quota ends the run."""


def write() -> Spec:
    sections = [
        CHOICES,
        rule_text.cavern(),
        _phases(),
        _actions(),
        rule_text.marks(),
        rule_text.movement(),
        rule_text.timing(),
        _reference(),
    ]
    return Spec(GOAL, rule_text.scoring(), "\n\n".join(sections), grammar(AnyAction))


def _phases() -> str:
    return f"""\
### Phases

A run opens in `waiting`, where nothing moves and you may place marks at leisure. `start` begins
`playing`. If the stage ends short of its quota, the phase becomes `done`. After a clear, two beats
of {c.BEAT_TICKS} ticks follow, in which nothing else counts down: `stageClear`, whose last tick brings the
new cavern, and `stageIntro`, in which you may place marks. Then `playing` begins by itself
(our choice). A new stage resets everything but the score, `totalHomed` and the stage number.

**A long tick runs through both beats and on into a stage that you have not seen, and can lose
it.** In `stageClear`, tick exactly `beatTicks`, look at the new cavern, and place your marks."""


def _actions() -> str:
    rows = []
    for action, phases in PHASES.items():
        name = str(action.__struct_config__.tag)
        fields, effect = rule_text.ACTIONS[name]
        rows.append(f"| {example_of(name, fields)} | {', '.join(phases)} | {effect} |")
    table = "\n".join(rows)
    return f"""\
### Actions

| Action | Phases (our choice) | Effect |
|---|---|---|
{table}

`legalActions` holds every legal action but for placements, of which it has only the first {c.LISTED_PLACEMENTS},
by cell index and then in the order {", ".join(c.ABILITIES)}. Those seldom reach the lower rows;
the validate route judges any others."""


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
| `pace`, `chain`, `multiplier` | `normal` or `steady`, and the chain as Scoring describes it |
| `charges` | Charges in hand, for each ability |
| `clearBonus` | During `stageClear`, the bonus item by item; otherwise `null` |
| `rows`, `legend` | The terrain as one string a row, and what its characters mean. A cell is `rows[y][x]`, and its index is `x + y * {t.WIDTH}` |
| `wearRows` | The same grid in digits: each crust cell's wear |
| `sigils` | Each untaken sigil's `ability`, `x` and `y`, by cell index |
| `chalkbacks` | Those in the cavern, by `id`, which is oldest first: `x`, `y`, `facing`, `mode`, `ticksLeft` (the countdown to its move), cells `fallen`, and `cellsLeft` to dig |

### Your own level

A `level` is `{{rows, cohort, need, cadence, clockTicks, steadyTicks, charges}}`, with {t.HEIGHT} rows of {t.WIDTH}
characters. It needs a Spout, but no Haven and no solution. `need` runs from 1 to `cohort`, `cohort`
to {MAX_COHORT}, tick counts to {MAX_TICKS:,} and each charge to {MAX_CHARGES}; an ability left out has none. It is played
as stage 1, and the seed's ladder follows. Stage n depends on the seed and n alone."""
