"""The parts of a game that only agents use. Each is a file in its folder, loaded when needed."""

from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from typing import Any

from glowwood.agents.extras import needs
from glowwood.games import AnyGame
from glowwood.games.terms import Terms

# An agent turns a view into a turn: an action, a list of actions, or text that holds some.
Agent = Callable[[Any], object]

END_RUN = {"type": "endRun"}
BOTS = ("random", "greedy", "reference")


def terms_of(game: AnyGame) -> Terms[Any]:
    terms: Terms[Any] = _part(game, "terms").TERMS
    return terms


def bot_of(game: AnyGame, name: str) -> Agent:
    """One of the `BOTS`."""
    if name == "random":
        terms = terms_of(game)
        return lambda seen: terms.random_action(seen, seen["episode"]["actionsLeft"])
    bot = getattr(_part(game, "bot"), name)
    # A bot with nothing to offer would offer nothing for the whole budget.
    return lambda seen: bot(seen) or [END_RUN]


def png_of(game: AnyGame, observation: object) -> bytes:
    with needs("vision"):
        picture = _part(game, "picture")
    file = BytesIO()
    picture.draw(observation).save(file, "PNG")
    return file.getvalue()


def _part(game: AnyGame, name: str) -> Any:
    return import_module(f"glowwood.games.{game.slug}.{name}")
