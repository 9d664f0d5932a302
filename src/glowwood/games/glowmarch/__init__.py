"""Glowmarch: guide a stream of Chalkbacks home by writing marks on cells."""

from glowwood.games.glowmarch.actions import (
    Advance,
    AnyAction,
    EndRun,
    Place,
    Reclaim,
    Release,
    Retry,
    SetPace,
    Start,
    Tick,
    Undo,
)
from glowwood.games.glowmarch.game import Glowmarch
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.view import Observation

__all__ = [
    "Advance",
    "AnyAction",
    "EndRun",
    "Glowmarch",
    "Observation",
    "Place",
    "Reclaim",
    "Release",
    "Retry",
    "SetPace",
    "Start",
    "State",
    "Tick",
    "Undo",
]
