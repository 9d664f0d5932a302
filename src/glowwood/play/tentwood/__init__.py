"""What the Tentwood page asks of the engine: broken rules, practice puzzles and "why?"."""

from typing import Any

from glowwood.play.call import Call, NoArguments
from glowwood.play.tentwood import advice, moves, practice

CALLS: list[Call[Any]] = [
    Call("tentwood/play", moves.Moves, moves.play, "play", quick=moves.play_quickly),
    Call("tentwood/choices", NoArguments, practice.choices, "inline"),
    Call("tentwood/practice", practice.Order, practice.begin, "play"),
    Call("tentwood/why", advice.Question, advice.why, "play"),
]
