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

    def act(seen: Any) -> object:
        # A bot with no move, or with one that the episode forbids, would only spend the budget.
        forbidden = seen.get("episode", {}).get("reason") == "not_allowed"
        return [END_RUN] if forbidden else bot(seen) or [END_RUN]

    return act
