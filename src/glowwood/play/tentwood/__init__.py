"""What the Tentwood page asks of the engine: broken rules, practice puzzles and "why?"."""

from typing import Any

from glowwood.games.tentwood import scoring
from glowwood.play.call import Call, NoArguments
from glowwood.play.tentwood import advice, moves, practice


def engine_constants(_: NoArguments) -> dict[str, Any]:
    """The numbers of the rules page. Each camp's are listed until they settle into a pattern."""
    camps = range(1, scoring.OPENING_CAMPS + 3)
    return {
        "camps": [
            {"camp": n, "points": scoring.base_points(n), "ticks": scoring.daylight_ticks(n)}
            for n in camps
        ],
        "openingCamps": scoring.OPENING_CAMPS,
        "baseStep": scoring.BASE_STEP,
        "secondsStep": scoring.SECONDS_STEP,
        "minSeconds": scoring.MIN_SECONDS,
        "firstTicks": scoring.FIRST_DAYLIGHT_TICKS,
        "maxTicks": scoring.MAX_DAYLIGHT_TICKS,
        "hintsPerCamp": scoring.HINTS_PER_CAMP,
        "hintFloorPercent": scoring.HINT_FLOOR_PERCENT,
        "points": {
            "hint": scoring.HINT_POINTS,
            "tidy": scoring.TIDY_POINTS,
            "conflict": scoring.CONFLICT_POINTS,
            "fullCamp": scoring.FULL_CAMP_POINTS,
            "starryNight": scoring.STARRY_NIGHT_POINTS,
        },
    }


CALLS: list[Call[Any]] = [
    Call("tentwood/constants", NoArguments, engine_constants, "inline"),
    Call("tentwood/play", moves.Moves, moves.play, "play", quick=moves.play_quickly),
    Call("tentwood/choices", NoArguments, practice.choices, "inline"),
    Call("tentwood/practice", practice.Order, practice.begin, "play"),
    Call("tentwood/why", advice.Question, advice.why, "play"),
    Call("tentwood/solution", advice.Question, advice.solution, "play"),
]
