"""Tentwood: an endless ladder of Tents-and-Trees camps."""

from glowwood.games.tentwood.actions import (
    AnyAction,
    BreakCamp,
    Cycle,
    EndRun,
    Hint,
    SetMark,
    Sweep,
    Tick,
)
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.state import State
from glowwood.games.tentwood.view import Observation

__all__ = [
    "AnyAction",
    "BreakCamp",
    "Cycle",
    "EndRun",
    "Hint",
    "Observation",
    "SetMark",
    "State",
    "Sweep",
    "Tentwood",
    "Tick",
]
