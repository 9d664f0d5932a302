"""An author's playtest as proof that a level can be cleared."""

from typing import Annotated, Any

from msgspec import Meta

from glowwood.core.actions import Verdict
from glowwood.core.game import Game
from glowwood.core.pack import PACK_SEED, proof_of
from glowwood.core.replay import Replay

# In the units of `Game.effort`: a few seconds.
MAX_EFFORT = 3_000_000

Actions = Annotated[list[dict[str, Any]], Meta(max_length=20_000)]


def replay_clear(game: Game[Any, Any, Any], level: object, actions: Actions) -> Replay | None:
    """The proof in a playtest's actions, if they clear the level as it is now."""
    start = game.init(PACK_SEED, level=level)
    decoded = (game.decode(action) for action in actions)
    effort = sum(game.effort(start, a) for a in decoded if not isinstance(a, Verdict))
    return proof_of(game, level, actions) if effort <= MAX_EFFORT else None
