"""The games as Inspect AI tasks: `inspect eval glowwood/tentwood --model ...`."""

from pathlib import Path
from typing import Any, get_args

import msgspec

from glowwood.agents.inspect_play import (
    HISTORY,
    PATIENCE,
    View,
    begin_episode,
    current_episode,
    game_tools,
    take_turns,
)
from glowwood.agents.inspect_scoring import against_par, level_cleared, save_replay
from glowwood.agents.selection import key_of, load_level, select
from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER, VERSION
from glowwood.games import GAMES
from glowwood.system.extras import needs

with needs("inspect"):
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.solver import TaskState

__all__ = ["current_episode", "game_tools", "take_turns"]


def _register(game: str) -> None:
    @task(name=game)
    def play_game(
        seeds: str | int | list[int | str] | None = None,
        levels: int | None = None,
        budget: int | None = None,
        view: View = "text",
        history: int = HISTORY,
        patience: int = PATIENCE,
        replays: str = "logs/replays",
        start_at: int = 1,
        level: str | dict[str, Any] | None = None,
        pack: str | dict[str, Any] | None = None,
        turns: int | None = None,
        hints: bool | None = None,
    ) -> Task:
        """One episode for each seed, or for each level of a pack.

        Args:
            seeds: A suite's name, or seeds such as 0-9. The default is standard-v1.
            levels: Levels in an episode: 10, or 1 with a level of your own.
            budget: Actions in an episode. The default goes by the game and the levels.
            view: "text", "png" or "both".
            history: How many earlier turns the model is shown. The log keeps them all.
            patience: An episode stops after this many turns running with no accepted action.
            replays: The folder for replay files.
            start_at: The level to begin on.
            level: A level of your own, or its file.
            pack: A pack's file, or challenge-v1. Each level gets one attempt, without hints.
            turns: Turns in an episode. On a pack the default goes by the level.
            hints: Whether hints are allowed.
        """
        if view not in get_args(View):
            raise InputError(f"view must be one of {', '.join(get_args(View))}")
        selection, items = select(
            game,
            seeds=seeds,
            levels=levels,
            budget=budget,
            turns=turns,
            start_at=start_at,
            level=None if level is None else load_level(game, level),
            pack=pack,
            hints=hints,
        )
        folder = str(Path(replays).resolve())

        async def cleanup(state: TaskState) -> None:
            save_replay(folder, state)

        return Task(
            dataset=[
                Sample(
                    GAMES[game].description,
                    id=str(key_of(item)),
                    metadata=msgspec.to_builtins(selection.settings(item)),
                )
                for item in items
            ],
            setup=begin_episode(view),
            solver=take_turns(history, patience),
            cleanup=cleanup,
            scorer=(level_cleared if selection.pack else against_par)(folder),
            version=VERSION,
            metadata={"ladder": LADDER, "job": msgspec.to_builtins(selection)},
        )


for _game in GAMES:
    _register(_game)
