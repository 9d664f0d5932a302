"""What is to be evaluated, and the playing of one episode of it."""

from typing import Literal

from msgspec.structs import replace

from glowwood.agents.bots import bot_of
from glowwood.agents.episode import Episode, Result
from glowwood.agents.evaluation.agent_process import (
    AgentError,
    AgentProcess,
    AgentSource,
    process_for,
)
from glowwood.agents.par import stored_par
from glowwood.agents.selection import Item, Selection
from glowwood.agents.settings import Settings
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.core.versions import LADDER, VERSION
from glowwood.games import get_game

View = Literal["data", "text", "png"]


class Job(Selection, frozen=True, kw_only=True):
    """All that decides a set of results, but for the seeds."""

    version: int = VERSION
    ladder: int = LADDER
    agent: str
    # A digest of the agent's code. Built-in bots and older files have none.
    fingerprint: str | None = None
    view: View = "data"
    timeout: float | None = None
    find_par: bool = True


def play_item(job: Job, source: AgentSource | None, item: Item) -> tuple[Result, Replay]:
    """Play one episode, with a built-in bot if there is no `source`.

    If the agent crashes, it keeps the points that it had.
    """
    settings = job.settings(item)
    episode = Episode.of(settings)
    if source is None:
        return _play_bot(job, settings, episode), episode.replay()
    try:
        _play_through(process_for(source), episode, job)
    except AgentError as error:
        result = replace(episode.result(find_par=job.find_par), ending="crash", error=str(error))
        return result, episode.replay()
    return episode.result(find_par=job.find_par), episode.replay()


def _play_bot(job: Job, settings: Settings, episode: Episode) -> Result:
    bot = bot_of(get_game(job.game), job.agent)
    while not episode.over:
        episode.play(bot(episode.observe()))
    result = episode.result(find_par=False)
    sets_par = job.agent == "reference" and result.ending == "complete"
    if job.find_par and sets_par and not stored_par(settings):
        # Finding par would only play this same run again.
        return result.against(result.score)
    return episode.result(find_par=job.find_par)


def _play_through(agent: AgentProcess, episode: Episode, job: Job) -> None:
    if agent.fingerprint != job.fingerprint:
        raise InputError(f"the code of {job.agent} changed during the run, or differs on a worker")
    look = {"data": episode.observe, "text": episode.text, "png": episode.png}[job.view]
    agent.ask("begin", episode.text(), job.timeout)
    view = f"{episode.briefing()}\n\n{look()!s}" if job.view == "text" else look()
    while not episode.over:
        episode.play(agent.ask("turn", view, job.timeout))
        view = look()
