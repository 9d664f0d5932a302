"""What is to be evaluated, and the playing of one seed of it."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from glowwood.agents.bots import bot_names, bot_of
from glowwood.agents.episode import Episode, Result
from glowwood.agents.evaluation.booth import AgentError, Booth, booth_for
from glowwood.agents.settings import check_limits
from glowwood.agents.suites import SUITES, load_suite, read_seeds
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.core.versions import LADDER, VERSION
from glowwood.games import get_game

View = Literal["data", "text", "png"]


class Job(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """All that decides a set of results. `suite` is set only if the job is exactly that suite."""

    version: int = VERSION
    ladder: int = LADDER
    game: str
    agent: str
    view: View
    suite: str | None
    levels: int
    budget: int
    timeout: float | None


def make_job(
    game: str,
    agent: str,
    seeds: str,
    levels: int,
    budget: int | None = None,
    view: View = "data",
    timeout: float | None = None,
) -> tuple[Job, list[int]]:
    """A checked job and its seeds."""
    levels, budget = check_limits(game, levels, budget)
    if agent not in bot_names(get_game(game)) and ":" not in agent:
        raise InputError(f"there is no agent {agent!r}: name a bot or module:callable")
    if agent in bot_names(get_game(game)) and view != "data":
        raise InputError("the built-in bots play from the data view only")
    if timeout is not None and not 0 < timeout <= 1e6:
        raise InputError("the timeout must be over 0 seconds, and at most a million")
    course = load_suite(seeds).games[game] if seeds in SUITES else None
    suite = seeds if course and (course.levels, course.budget) == (levels, budget) else None
    job = Job(
        game=game,
        agent=agent,
        view=view,
        suite=suite,
        levels=levels,
        budget=budget,
        timeout=timeout,
    )
    return job, read_seeds(seeds, game)


def play_seed(job: Job, seed: int, evaluation: str = "") -> tuple[Result, Replay]:
    """Play one episode. If the agent crashes, it keeps the points that it had."""
    if ":" not in job.agent:
        return _play_bot(job, seed)
    episode = Episode(job.game, seed, job.levels, job.budget)
    try:
        _play_through(booth_for(job.agent, evaluation), episode, job)
    except AgentError as error:
        return replace(episode.result(), ending="crash", error=str(error)), episode.replay()
    return episode.result(), episode.replay()


def _play_bot(job: Job, seed: int) -> tuple[Result, Replay]:
    episode, bot = (
        Episode(job.game, seed, job.levels, job.budget),
        bot_of(get_game(job.game), job.agent),
    )
    while not episode.over:
        episode.play(bot(episode.observe()))
    return episode.result(), episode.replay()


def _play_through(booth: Booth, episode: Episode, job: Job) -> None:
    look = {"data": episode.observe, "text": episode.text, "png": episode.png}[job.view]
    booth.ask("begin", episode.text(), job.timeout)
    view = f"{episode.briefing()}\n\n{look()!s}" if job.view == "text" else look()
    while not episode.over:
        episode.play(booth.ask("turn", view, job.timeout))
        view = look()
