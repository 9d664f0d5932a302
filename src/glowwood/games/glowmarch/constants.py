"""The names and numbers of the rules. The engine and the rule text both read them here."""

from typing import Final, Literal

Ability = Literal["curl", "gnaw", "burrow", "shelf", "puffcap"]
Sigil = Literal["curl", "gnaw", "burrow"]
Mode = Literal["walking", "falling", "gnawing", "burrowing", "curled"]
Phase = Literal["waiting", "playing", "stageClear", "stageIntro", "done"]
Pace = Literal["normal", "steady"]
Facing = Literal[1, -1]

ABILITIES: Final[tuple[Ability, ...]] = ("curl", "gnaw", "burrow", "shelf", "puffcap")
BEATS: Final = ("stageClear", "stageIntro")
ROLES: Final[dict[Sigil, Mode]] = {"curl": "curled", "gnaw": "gnawing", "burrow": "burrowing"}

TICKS_PER_SECOND: Final = 30
MOVE_TICKS: Final[dict[Mode, int]] = {
    "walking": 9,
    "falling": 4,
    "gnawing": 12,
    "burrowing": 9,
    "curled": 270,
}
DIG_CELLS: Final[dict[Mode, int]] = {"gnawing": 6, "burrowing": 8}
SAFE_FALL: Final = 5
CRUST_STEPS: Final = 3
UNDO_TICKS: Final = 45
BEAT_TICKS: Final = 60
MAX_TICK_COUNT: Final = 600
LISTED_PLACEMENTS: Final = 120
