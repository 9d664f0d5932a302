"""Par: what the reference bot scores on the same levels."""

from functools import lru_cache

import msgspec
from msgspec.structs import replace

from glowwood.agents.bots import bot_of
from glowwood.agents.referee import Referee
from glowwood.agents.settings import Settings
from glowwood.agents.suites import load_suite
from glowwood.core.episode_rules import Conditions


def par(settings: Settings) -> int:
    return stored_par(settings) or _played_par(msgspec.json.encode(_levels_of(settings)))


def stored_par(settings: Settings) -> int | None:
    """The par that the standard suite has for these levels, if it has one."""
    suite = load_suite().games.get(settings.game)
    pars = suite.pars.get(settings.seed, []) if suite else []
    from_the_start = settings.start_at == 1 and settings.level is None
    return pars[settings.levels - 1] if from_the_start and settings.levels <= len(pars) else None


def play_for_par(settings: Settings) -> list[int]:
    """The reference's score after each level.

    If a level beats it, it goes on from the next, so one miss does not cheapen all that follow.
    """
    pars: list[int] = []
    rest = _levels_of(settings)
    while rest.levels:
        banked = pars[-1] if pars else 0
        referee = Referee(rest)
        referee.play_out(bot_of(referee.game, "reference"))
        missed = [] if referee.ending == "complete" else [referee.state.score]
        pars += [banked + score for score in referee.scores + missed]
        done = len(pars)
        rest = replace(
            rest, levels=settings.levels - done, start_at=settings.start_at + done, level=None
        )
    return pars


def share_of_par(score: int, par: int) -> float:
    return score / par if par else float(score > 0)


def _levels_of(settings: Settings) -> Settings:
    """The same levels with no budget to speak of, since par does not depend on the agent's."""
    return Settings(
        game=settings.game,
        seed=settings.seed,
        levels=settings.levels,
        start_at=settings.start_at,
        level=settings.level,
        conditions=Conditions(charge_time=settings.conditions.charge_time),
    )


# The settings come as JSON because a level, as plain data, has no hash.
@lru_cache(maxsize=4096)
def _played_par(settings: bytes) -> int:
    return play_for_par(msgspec.json.decode(settings, type=Settings))[-1]
