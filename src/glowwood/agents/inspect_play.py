"""Playing an episode inside an Inspect sample: by chat, by tools, or from a solver of one's own."""

import base64
import weakref
from typing import Any, Literal, cast

import msgspec

from glowwood.agents.episode import Episode
from glowwood.agents.referee import Turn
from glowwood.agents.settings import Settings
from glowwood.core.data import convert, from_array
from glowwood.core.errors import InputError
from glowwood.system.extras import needs

with needs("inspect"):
    from inspect_ai.model import (
        ChatMessage,
        ChatMessageSystem,
        ChatMessageUser,
        ContentImage,
        ContentText,
        ModelOutput,
        get_model,
    )
    from inspect_ai.solver import Generate, Solver, TaskState, solver
    from inspect_ai.tool import Tool, ToolResult, tool
    from inspect_ai.util import Store, store

View = Literal["text", "png", "both"]

# Keys in a sample's store. TURNS is absent until a solver or a tool asks for the episode.
SETTINGS, VIEW, TURNS = "glowwood:settings", "glowwood:view", "glowwood:turns"
ASK = "Your turn. End your reply with a JSON list of actions."
HISTORY, PATIENCE = 4, 5


class _StoredEpisode(Episode):
    """An episode that keeps its turns in the sample's store, from which a log is scored."""

    turns: list[object]

    def play(self, turn: object) -> Turn:
        if not self.over:
            turn = msgspec.to_builtins(turn, enc_hook=from_array)
            self.turns.append(turn)
        return super().play(turn)


# By the id of a store, which can hold only JSON and has no hash.
_episodes: dict[int, _StoredEpisode] = {}


def current_episode() -> Episode:
    """The episode of the sample in progress. Whatever a solver plays on it is scored."""
    if SETTINGS not in store():
        raise InputError("this is not a sample of a Glowwood game, or its task's setup has not run")
    return episode_in(store())


def episode_in(sample: Store) -> Episode:
    """A store's episode. One that was read from a log, or copied by a fork, is played again."""
    if id(sample) not in _episodes:
        episode = _StoredEpisode.of(convert(sample.get(SETTINGS), Settings, "sample"))
        episode.turns = []
        for turn in sample.get(TURNS) or ():
            episode.play(turn)
        sample.set(TURNS, episode.turns)
        _episodes[id(sample)] = episode
        weakref.finalize(sample, _episodes.pop, id(sample))
    return _episodes[id(sample)]


@solver
def begin_episode(view: View) -> Solver:
    """Give any solver the briefing, the first view and the tools."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        settings = convert(state.metadata, Settings, "sample")
        state.store.set(SETTINGS, msgspec.to_builtins(settings))
        state.store.set(VIEW, view)
        episode = Episode.of(settings)
        state.tools = game_tools()
        state.messages = [
            ChatMessageSystem(content=episode.briefing("tool")),
            ChatMessageUser(content=_show(episode)),
        ]
        return state

    return solve


@solver
def take_turns(history: int = HISTORY, patience: int = PATIENCE) -> Solver:
    """Turns are plain text, not tool calls, so that any chat model can play."""
    if convert(history, int, "history") < 0 or convert(patience, int, "patience") < 1:
        raise InputError("history must be at least 0, and patience at least 1")

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = current_episode()
        opening = [
            ChatMessageSystem(content=episode.briefing())
            if message.text == episode.briefing("tool")
            else message
            for message in state.messages
            if message.role == "system"
        ]
        state.tools, state.messages = [], list(opening)
        idle = 0
        while not episode.over and idle < patience:
            state.messages.append(ChatMessageUser(content=_show(episode, ASK)))
            state.output = await _ask(list(opening), state.messages[len(opening) :], history)
            if state.output.stop_reason == "model_length":
                if not state.store.get(TURNS):
                    raise InputError("the model's context is too small for the rules and one view")
                break
            state.messages.append(state.output.message)
            idle = 0 if episode.play(state.output.message.text).applied else idle + 1
        return state

    return solve


def game_tools() -> list[Tool]:
    """The tools `play` and `look`, for an agent such as `react`."""
    return [play(), look()]


@tool
def play() -> Tool:
    async def execute(actions: list[dict[str, Any]]) -> ToolResult:
        """Play one turn of the game, and see what happened and how the game stands.

        Args:
            actions: The actions to play in order, each an object with a "type" and its fields.
        """
        episode = current_episode()
        episode.play(actions)
        return cast("ToolResult", _show(episode))

    return execute


@tool
def look() -> Tool:
    async def execute() -> ToolResult:
        """See the game again, at no cost."""
        return cast("ToolResult", _show(current_episode()))

    return execute


async def _ask(opening: list[ChatMessage], turns: list[ChatMessage], history: int) -> ModelOutput:
    """The model's reply to the briefing and the latest turns: as many as its context takes."""
    for earlier in range(min(history, len(turns) // 2), -1, -1):
        output = await get_model().generate([*opening, *turns[-2 * earlier - 1 :]])
        if output.stop_reason != "model_length":
            break
    return output


def _show(episode: Episode, question: str = "") -> Any:
    """The view, as the content of a message or of a tool's result."""
    view = store().get(VIEW)
    words = f"{episode.report() if view == 'png' else episode.text()}\n\n{question}".rstrip()
    if view == "text" or episode.over:
        return words
    picture = f"data:image/png;base64,{base64.b64encode(episode.png()).decode()}"
    return [ContentImage(image=picture), ContentText(text=words)]
