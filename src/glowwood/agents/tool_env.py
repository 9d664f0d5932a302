"""An episode as a class of tools, in the shape that TRL's `environment_factory` takes."""

import random
from typing import Any

from glowwood.agents.episode import Episode
from glowwood.agents.settings import check_limits
from glowwood.agents.suites import TRAINING_SEEDS


class ToolEnv:
    """A game for reinforcement learning on language models. The reward is the share of par.

    TRL offers the model every public method but `reset` and `get_reward`, and builds each tool's
    schema from its type hints and its Google-style docstring. The model reads those docstrings.
    """

    episode: Episode

    def __init__(self, game: str, levels: int = 1, budget: int | None = None) -> None:
        self._game = game
        self._levels, self._budget = check_limits(game, levels, budget)

    def reset(self, seed: int | None = None, start_at: int | None = None, **row: object) -> str:
        """Begin an episode from a dataset's row, and give the briefing and the first view.

        Rollouts of one row share its `seed`. Without one, a training seed is drawn.
        """
        seed = random.randrange(TRAINING_SEEDS) if seed is None else seed
        start_at = 1 if start_at is None else start_at
        self.episode = Episode(self._game, seed, self._levels, self._budget, start_at=start_at)
        return f"\n\n{self.episode.briefing('tool')}\n\n{self.episode.text()}"

    def play(self, actions: list[dict[str, Any]]) -> str:
        """Play one turn of the game.

        Args:
            actions: The actions to play in order, each an object with a "type" and its fields.

        Returns:
            What happened, and the game as it now stands.
        """
        self.episode.play(actions)
        return self.episode.text()

    def look(self) -> str:
        """See the game again, at no cost.

        Returns:
            The game as it stands.
        """
        return self.episode.text()

    def get_reward(self) -> float:
        return self.episode.result().share_of_par or 0.0
