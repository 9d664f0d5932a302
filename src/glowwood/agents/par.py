"""Par: what the reference bot scores in the same episode."""

from functools import lru_cache

from glowwood.agents.bots import bot_of
from glowwood.agents.referee import Referee
from glowwood.agents.suites import load_suite
from glowwood.games import AnyGame


@lru_cache(maxsize=4096)
def par(game: AnyGame, seed: int, levels: int, start_at: int = 1) -> int:
    stored = load_suite().games[game.slug].pars.get(seed, [])
    if start_at == 1 and levels <= len(stored):
        return stored[levels - 1]
    return play_for_par(game, seed, levels, start_at)[-1]


def play_for_par(game: AnyGame, seed: int, levels: int, start_at: int = 1) -> list[int]:
    """The reference's score after each level.

    If a level beats it, it goes on from the next, so one miss does not cheapen all that follow.
    """
    pars: list[int] = []
    while len(pars) < levels:
        banked = pars[-1] if pars else 0
        referee = Referee(game, seed, levels - len(pars), start_at=start_at + len(pars))
        referee.play_out(bot_of(game, "reference"))
        missed = [] if referee.ending == "complete" else [referee.state.score]
        pars += [banked + score for score in referee.scores + missed]
    return pars


def share_of_par(score: int, par: int) -> float:
    return score / par if par else float(score > 0)
