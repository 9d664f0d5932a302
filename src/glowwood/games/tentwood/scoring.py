"""What a camp pays, in points and in daylight."""

from typing import Final

import msgspec

OPENING_BASES: Final = (100, 130, 160, 200, 250, 300)
OPENING_CAMPS: Final = len(OPENING_BASES)
BASE_STEP: Final = 50
HINTS_PER_CAMP: Final = 3
HINT_POINTS: Final = 40
HINT_FLOOR_PERCENT: Final = 40
TIDY_POINTS: Final = 50
CONFLICT_POINTS: Final = 15
FULL_CAMP_POINTS: Final = 160
STARRY_NIGHT_POINTS: Final = 400

TICKS_PER_SECOND: Final = 10
FIRST_DAYLIGHT_TICKS: Final = 1500
MAX_DAYLIGHT_TICKS: Final = 3000
OPENING_SECONDS: Final = (75, 88, 101, 114, 127, 140)
SECONDS_STEP: Final = 5
MIN_SECONDS: Final = 90


class Points(msgspec.Struct, frozen=True, rename="camel", gc=False):
    """A camp's pay, item by item. `hints` is a deduction, so it is never above zero."""

    base: int = 0
    hints: int = 0
    tidy: int = 0
    full_camp: int = 0
    starry_night: int = 0

    def total(self) -> int:
        return self.base + self.hints + self.tidy + self.full_camp + self.starry_night


def base_points(camp: int) -> int:
    if camp <= OPENING_CAMPS:
        return OPENING_BASES[camp - 1]
    return OPENING_BASES[-1] + BASE_STEP * (camp - OPENING_CAMPS)


def points(camp: int, *, hints: int, conflicts: int, solved_before: int, flawless: bool) -> Points:
    """The pay for solving a camp. `flawless` says that no earlier camp had a hint or conflict."""
    base = base_points(camp)
    full_camp = camp == OPENING_CAMPS and solved_before == OPENING_CAMPS - 1
    starry_night = full_camp and flawless and not hints and not conflicts
    return Points(
        base=base,
        hints=-min(HINT_POINTS * hints, base - base * HINT_FLOOR_PERCENT // 100),
        tidy=0 if hints else max(0, TIDY_POINTS - CONFLICT_POINTS * conflicts),
        full_camp=FULL_CAMP_POINTS if full_camp else 0,
        starry_night=STARRY_NIGHT_POINTS if starry_night else 0,
    )


def daylight_ticks(camp: int) -> int:
    if camp <= OPENING_CAMPS:
        return TICKS_PER_SECOND * OPENING_SECONDS[camp - 1]
    seconds = OPENING_SECONDS[-1] - SECONDS_STEP * (camp - OPENING_CAMPS)
    return TICKS_PER_SECOND * max(MIN_SECONDS, seconds)
