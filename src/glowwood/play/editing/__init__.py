"""What the editors ask of the engines."""

from typing import Any

from glowwood.play.call import Call

CALLS: list[Call[Any]] = []
