"""A plan in the making: what to do, and when."""

from typing import NamedTuple

from glowwood.games.glowmarch import marks, rules
from glowwood.games.glowmarch.actions import Place, Reclaim, Release
from glowwood.games.glowmarch.state import State


class Cue(NamedTuple):
    """An action to send after `tick` ticks, or as soon after that as the cavern allows.

    Waiting lets a mark go in a tunnel without knowing when the tunnel will be dug. A shelf also
    waits until all the cells that it `floors` are open.
    """

    tick: int
    action: Place | Reclaim | Release
    floors: tuple[int, ...] = ()

    def is_ready(self, state: State) -> bool:
        return (
            all(state.terrain[cell] in marks.FLOORABLE for cell in self.floors)
            and rules.check(state, self.action).ok
        )

    def at(self, tick: int) -> "Cue":
        return self._replace(tick=tick)


# Cues that are ready on the same tick are sent in this order.
Script = tuple[Cue, ...]


def with_cue(script: Script, index: int, *cues: Cue) -> Script:
    """The script with these cues, or none, in place of the one at `index`."""
    return (*script[:index], *cues, *script[index + 1 :])
