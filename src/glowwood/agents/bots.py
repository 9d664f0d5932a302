"""The built-in bots, as agents."""

from collections.abc import Callable
from typing import Any

from glowwood.games import AnyGame

# An agent turns a view into a turn: an action, a list of actions, or text that holds some.
Agent = Callable[[Any], object]

END_RUN = {"type": "endRun"}


def bot_names(game: AnyGame) -> list[str]:
    return ["random", *game.bots]


def bot_of(game: AnyGame, name: str) -> Agent:
    """The bot "random", or one that the game declares."""
    if name == "random":
        rules = game.episode_rules
        return lambda seen: rules.random_action(seen, seen["episode"]["actionsLeft"])
    bot = game.bots[name]
    # End the run if the bot has no move, or it would idle until the budget is spent.
    return lambda seen: bot(seen) or [END_RUN]
