"""The games as Inspect AI tasks: `inspect eval glowwood/tentwood --model ...`."""

import asyncio
import base64
from pathlib import Path
from typing import Literal, get_args

import msgspec

from glowwood.agents.episode import Episode
from glowwood.agents.settings import DEFAULT_LEVELS, check_limits
from glowwood.agents.suites import STANDARD, read_seeds
from glowwood.core.data import convert
from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER, VERSION
from glowwood.games import GAMES
from glowwood.system.extras import needs
from glowwood.system.files import write_json

with needs("inspect"):
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import (
        ChatMessage,
        ChatMessageSystem,
        ChatMessageUser,
        Content,
        ContentImage,
        ContentText,
        ModelOutput,
        get_model,
    )
    from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
    from inspect_ai.solver import Generate, Solver, TaskState, solver

View = Literal["text", "png", "both"]

ASK = "Your turn. End your reply with a JSON list of actions."
METRICS = ("share_of_par", "score", "levels_cleared", "levels_without_hints", "refused_actions")


def _register(game: str) -> None:
    @task(name=game)
    def play_game(
        seeds: str | int | list[int | str] = STANDARD,
        levels: int = DEFAULT_LEVELS,
        budget: int | None = None,
        view: View = "text",
        history: int = 4,
        patience: int = 5,
        replays: str = "logs/replays",
    ) -> Task:
        """One episode for each seed.

        Args:
            seeds: A suite's name, or seeds such as 0-9.
            levels: Levels in an episode.
            budget: Actions in an episode. The default goes by the game and the levels.
            view: "text", "png" or "both".
            history: How many earlier turns the model is shown. The log keeps them all.
            patience: An episode stops after this many turns running with no accepted action.
            replays: The folder for replay files.
        """
        levels, budget = check_limits(game, levels, budget)
        if view not in get_args(View):
            raise InputError(f"view must be one of {', '.join(get_args(View))}")
        if convert(history, int, "history") < 0 or convert(patience, int, "patience") < 1:
            raise InputError("history must be at least 0, and patience at least 1")
        # Inspect's command line reads 7 as a number, and 1,2 as a list.
        typed = ",".join(map(str, seeds)) if isinstance(seeds, list) else str(seeds)
        limits = {"game": game, "levels": levels, "budget": budget}
        return Task(
            dataset=[
                Sample(GAMES[game].description, id=str(seed), metadata={**limits, "seed": seed})
                for seed in read_seeds(typed, game)
            ],
            solver=take_turns(view, history, patience),
            scorer=against_par(str(Path(replays).resolve())),
            version=VERSION,
            metadata={"ladder": LADDER},
        )


@solver
def take_turns(view: View, history: int, patience: int) -> Solver:
    """Turns are plain text, not tool calls, so that any chat model can play."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = _begin(state)
        state.messages = [ChatMessageSystem(content=episode.briefing())]
        idle = 0
        while not episode.over and idle < patience:
            state.messages.append(ChatMessageUser(content=_show(episode, view)))
            state.output = await _ask(state.messages, history)
            state.messages.append(state.output.message)
            idle = 0 if episode.play(state.output.message.text).applied else idle + 1
        return state

    return solve


@scorer(metrics={name: [mean(), stderr()] for name in METRICS})
def against_par(replays: str) -> Scorer:
    """Plays the transcript again, so a sample that one of Inspect's limits cut short counts too."""

    async def score(state: TaskState, target: Target) -> Score:
        episode = _begin(state)
        for message in state.messages:
            if message.role == "assistant":
                episode.play(message.text)
        result = await asyncio.to_thread(episode.result)
        replay = episode.replay().dump()
        path = Path(replays, f"{replay['game']}-{result.seed}-{state.uuid}.json")
        write_json(path, replay)
        return Score(
            value={name: getattr(result, name) for name in METRICS},
            explanation=f"{episode.report()}\nReplay: {path}",
            metadata={"result": msgspec.to_builtins(result), "replay": replay, "file": str(path)},
        )

    return score


async def _ask(messages: list[ChatMessage], history: int) -> ModelOutput:
    """The model's reply to the briefing and the latest turns: as many as its context takes."""
    system, *turns = messages
    for earlier in range(min(history, len(turns) // 2), -1, -1):
        output = await get_model().generate([system, *turns[-2 * earlier - 1 :]])
        if output.stop_reason != "model_length":
            return output
    raise InputError("the model's context is too small for the rules and one view")


def _begin(state: TaskState) -> Episode:
    return Episode(*(state.metadata[key] for key in ("game", "seed", "levels", "budget")))


def _show(episode: Episode, view: View) -> str | list[Content]:
    words = f"{episode.report() if view == 'png' else episode.text()}\n\n{ASK}"
    if view == "text":
        return words
    picture = f"data:image/png;base64,{base64.b64encode(episode.png()).decode()}"
    return [ContentImage(image=picture), ContentText(text=words)]


for _game in GAMES:
    _register(_game)
