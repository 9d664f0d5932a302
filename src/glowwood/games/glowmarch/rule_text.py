"""The rules in words, with every number taken from the engine.

The API's rule page, an episode's briefing and the tasks' questions are all built from these parts.
"""

from glowwood.core.rule_text import without_choices
from glowwood.games.glowmarch import constants as c
from glowwood.games.glowmarch import scoring as s
from glowwood.games.glowmarch import terrain as t

WALK, FALL, GNAW, BURROW, CURL = (
    c.MOVE_TICKS[mode] for mode in ("walking", "falling", "gnawing", "burrowing", "curled")
)

AIM = f"""\
Chalkbacks march out of the Spouts of a cavern {t.WIDTH} cells wide and {t.HEIGHT} high, and you cannot steer
them. They walk ahead, climb a step one cell high, turn at anything higher, and drop off edges.
You write marks on cells so that enough of the cohort reach the Haven to meet the stage's quota.
Three marks are sigils (curl, gnaw, burrow), which give a role to the first walker who steps on
them. Two are works (shelf, puffcap), which change the cavern at once."""

# The fields of an example of each action, and what the action does.
ACTIONS = {
    "start": ("", "Begins the first stage. No time passes"),
    "tick": (
        ', "count": 9',
        "Plays that many single ticks, and is the only way that time passes. `count` is 1 if left "
        f"out, and is clamped to 1..{c.MAX_TICK_COUNT}. Stops early when the stage ends",
    ),
    "place": (', "ability": "gnaw", "x": 4, "y": 7', "Spends a charge of that ability on a mark"),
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
        "Begins the same cavern afresh, in `stageIntro`, and takes back the attempt's points and "
        "arrivals. Send it before the stage is lost, since the end of a run is final",
    ),
    "endRun": ("", "Ends the run with the score as it stands, and no clear bonus"),
}


def puzzle_rules() -> str:
    """All that decides what happens in one cavern. It names no action, phase or score."""
    return without_choices("\n\n".join([AIM, cavern(), marks(), movement(), timing()]))


def cavern() -> str:
    rows = "\n".join(
        f"| `{char}` | {name} | {'solid' if char in t.SOLID else 'passable'}"
        f"{', diggable' if char in t.DIGGABLE else ''} |"
        for char, name in t.LEGEND.items()
    )
    return f"""\
### The cavern

`x` runs from 0 to {t.WIDTH - 1} rightward and `y` from 0 to {t.HEIGHT - 1} downward. All that lies outside the grid is
basalt (our choice). A Chalkback stands in a passable cell, on top of a solid one.

| Legend | Terrain | Nature |
|---|---|---|
{rows}

A stage ends when its clock runs out, or when the whole cohort has spawned and none is left in the
cavern. It is cleared if the quota is met by then. Meeting the quota does not end it, and a curled
Chalkback keeps it open (our choice). Nothing is random once a cavern is made."""


def marks() -> str:
    return f"""\
### Marks

A mark costs one charge of its kind. It can go anywhere that suits it, before the first tick or
between any two, and takes no time.

A sigil needs a passable cell with a solid cell below it and no other sigil. The first walker to
**step into** that cell takes it, if the ground is still there, and the sigil is then gone. Falling,
landing, spawning, digging or turning in the cell does not take it (our choice), so one placed
under a Chalkback waits for the next to step in. A sigil stays when its ground goes.

| Mark | Effect |
|---|---|
| curl | The taker sits still for {CURL} ticks, or until released, and then walks on the way it faced. A walker who would enter its cell turns round instead, and does not climb it. Fallers, diggers and those already in the cell are not stopped |
| gnaw | The taker digs straight ahead through up to {c.DIG_CELLS["gnawing"]} diggable cells. Place it in the cell just before the wall: with nothing to dig it is spent in vain, and the taker walks on with no delay |
| burrow | The taker digs straight down through up to {c.DIG_CELLS["burrowing"]} diggable cells, and falls if it breaks into the open. Place it in the cell just above them, or it too is spent in vain. Those who follow fall the whole depth of the shaft |
| shelf | Turns the cell and those to its left and right into solid shelf, wherever they are air or blight and hold no Chalkback. The centre must be air or blight. It needs no support, and may not cover a sigil. To bridge a gap, place it in the row **below** the walkers; in their own row it is a step or a wall |
| puffcap | Needs air, and stays passable. Whoever enters it, however far it has fallen, has its fall counted afresh from there, and drops on. It lasts for all who follow |

A work can be undone until more than {c.UNDO_TICKS} ticks of the clock have passed, or a Chalkback has stood or
landed on it. Digging a shelf and entering a puffcap count as that; turning at a shelf does not
(our choice). Undoing restores what the work covered."""


def movement() -> str:
    return f"""\
### Movement

A step or a turn takes {WALK} ticks, falling one cell {FALL}, gnawing one {GNAW} and burrowing one {BURROW}. A Chalkback
is wholly in its own cell until the move completes, and the move is decided only then.

- **Walking.** The target is the cell ahead. If that is solid and the cell over the walker is not,
  the target is the cell over the one ahead. If the target is solid or holds a curled Chalkback,
  the walker spends the step turning round. Chalkbacks otherwise pass through each other.
- **Falling** is straight down, and keeps the facing. A fall of {c.SAFE_FALL} cells (`y` grows by {c.SAFE_FALL}) is safe.
  After a longer one the Chalkback drifts away (is lost) as it lands.
- **Blight** drifts whoever enters it. **The Haven** takes in whoever enters it, even from a long fall.
- **Crust** gains one wear each time that a walker steps off it, and turns to air at {c.CRUST_STEPS}. Turning or
  landing on it, or gnawing onward from it, does not wear it.
- **Digging** turns the target to air and puts the digger there. The digger is a walker again at
  once when its cells are used up or the next target is not diggable. If its target goes during
  the move, it spends the move where it is, and is then a walker.

One tick goes in this order (our choice):

1. The clock falls by one.
2. Oldest first, each Chalkback's countdown falls by one, and at zero it completes its move in the
   cavern as it is at that instant. Completing a move, or starting to walk, fall, dig or curl,
   restarts the countdown.
3. On the stage's first tick, and again each time the cadence has passed, each Spout lets out one
   walker in its own cell, until the cohort is out. Within that tick the Spouts go from the top
   row down, and from left to right.
4. Whoever has nothing solid below starts to fall and loses any role. A faller with ground below lands.
   So a walker whose ground went earlier in the tick still completes a step that was due in it.
5. The stage ends if it should."""


def timing() -> str:
    return f"""\
### Timing

Number a stage's ticks from 1. What you do after n ticks is in force for tick n + 1.

- The first walker appears on tick 1. On level ground it enters the next cell on tick {1 + WALK}, and the
  one after on tick {1 + 2 * WALK}. The next from that Spout does all the same one cadence later.
- One who steps off an edge on tick T and falls n cells lands on tick T + {FALL}n, and completes its
  next step on tick T + {FALL}n + {WALK}.
- One who takes a gnaw on tick T enters the first dug cell on tick T + {GNAW}; with a burrow, on T + {BURROW}.
  Meanwhile other walkers follow it in, and treat what is not yet dug as any other solid.
- One who takes a curl on tick T blocks its cell from that moment, wakes on tick T + {CURL}, and
  completes a step {WALK} ticks after it wakes or is released."""


def scoring() -> str:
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
| Each whole second of Steady (slow motion, for people) unspent | {s.STEADY_SECOND_POINTS} |

Only `retry` lowers the score: it takes back what the abandoned attempt earned."""
