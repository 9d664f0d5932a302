"""The rules in words, with every number taken from the engine.

The API's rule page, an episode's briefing and the tasks' questions are all built from these parts.
"""

from glowwood.games.tentwood import scoring as s

SOLVED = """\
A camp is a Tents-and-Trees puzzle: a grid of trees, with clues for its rows and columns. It is
solved the moment that three things hold:

1. Trees and tents can be paired one to one, each tent directly above, below, left or right of
   its tree. A tent may also stand next to other trees.
2. No tent touches another, at a side or at a corner.
3. Each row and each column holds as many tents as its clue says, if it has a clue.

No tent stands on a tree. Every camp has one solution and no more."""

CELLS = "Rows and columns count from 0 at the top left, and `cell = row * cols + col`."
GRASS = "Grass is a note to yourself: it is never checked, and is not needed to solve a camp."

CONFLICT = """\
A conflict is a new tent that touches another, puts its row or column over the clue, or has no
tree at any of its four sides."""

CONFLICTS = f"""\
### Conflicts

{CONFLICT} It is pitched anyway, and counts once however many of these
it breaks. Taking a tent away never conflicts. Nor does a hint, or setting a tent where one stands
(our choice)."""

# The fields of an example of each action, and what the action does.
ACTIONS = {
    "setMark": (', "cell": 7, "mark": 1', "Makes the cell empty (0), a tent (1) or grass (2)"),
    "cycle": (
        ', "cell": 7',
        "Empty becomes a tent, a tent becomes grass, grass becomes empty. Cycling to grass passes "
        "through a tent, which can conflict: use `setMark`",
    ),
    "hint": (
        "",
        "Turns the wrong tent with the lowest cell into grass. If no tent is wrong, pitches the "
        f"missing tent with the lowest cell, even on grass (our choice). {s.HINTS_PER_CAMP} a camp",
    ),
    "sweep": ("", "Wipes all tents and grass. Conflicts and hints used stay counted (our choice)"),
    "breakCamp": ("", "Skips to the next camp, which earns no points and no daylight"),
    "tick": (
        ', "count": 10',
        "Spends daylight. `count` is 1 if left out, must be at least 1, and has no upper limit "
        "(our choice)",
    ),
    "endRun": ("", "Ends the run with the score banked so far"),
}


def puzzle_rules() -> str:
    """All that decides whether one camp is solved. It names no action, cell number or score."""
    return SOLVED


def daylight() -> str:
    seconds = ", ".join(map(str, s.OPENING_SECONDS))
    return f"""\
Daylight is counted in ticks, {s.TICKS_PER_SECOND} to the second. A run begins with {s.FIRST_DAYLIGHT_TICKS} ticks, can hold {s.MAX_DAYLIGHT_TICKS},
and ends at 0. Solving a camp adds {seconds} seconds for camps 1 to {s.OPENING_CAMPS}, and then
{s.SECONDS_STEP} seconds less with each camp, down to {s.MIN_SECONDS}."""


def scoring(*, hints: bool = True) -> str:
    opening, bases = s.OPENING_CAMPS, ", ".join(map(str, s.OPENING_BASES))
    hint_row = f"| Hints | Each takes {s.HINT_POINTS} off the base, down to {s.HINT_FLOOR_PERCENT}% of it |\n"
    return f"""\
Points are banked when a camp is solved, and are never taken away. A skipped camp pays nothing.

| Item | Points |
|---|---|
| Base | {bases} for camps 1 to {opening}; each later camp pays {s.BASE_STEP} more than the one before |
{hint_row if hints else ""}\
| Tidy Camp | With no hint in this camp: {s.TIDY_POINTS}, less {s.CONFLICT_POINTS} for each conflict, but not below 0 |
| Full Camp | {s.FULL_CAMP_POINTS}, paid with camp {opening} if camps 1 to {opening} were all solved |
| Starry Night | {s.STARRY_NIGHT_POINTS} more at that moment, if those camps had no hint and no conflict |"""
