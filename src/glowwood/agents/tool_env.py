"""An episode as a class of tools, in the shape that TRL's `environment_factory` takes."""

import random
from typing import Any

from glowwood.agents.episode import Episode
from glowwood.agents.settings import find_level, make_settings
from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.core.data import convert, parse_json
from glowwood.core.errors import InputError
from glowwood.core.pack import PACK_SEED, Pack
from glowwood.packs.loading import PackSource, load_pack


class ToolEnv:
    """A game for reinforcement learning on language models.

    The reward is the share of par, or on a pack 1 for clearing the level and otherwise 0.

    TRL offers the model every public method but `reset` and `get_reward`, and builds each tool's
    schema from its type hints and its Google-style docstring. The model reads those docstrings.
    """

    episode: Episode

    def __init__(
        self,
        game: str,
        levels: int = 1,
        budget: int | None = None,
        *,
        start_at: int = 1,
        level: object = None,
        pack: PackSource | None = None,
        turns: int | None = None,
        hints: bool | None = None,
    ) -> None:
        self._game, self._start_at, self._level = game, start_at, level
        self._pack = None if pack is None else load_pack(game, pack)
        self._limits: dict[str, Any] = {
            "levels": levels,
            "budget": budget,
            "turns": turns,
            "hints": hints,
        }
        self._row_packs: dict[str, Pack] = {}
        # Bad settings are refused now, and not in the middle of a training run.
        first = _choose(self._pack, level, None, PACK_SEED)
        make_settings(game, PACK_SEED, start_at=start_at, level=first, **self._limits)

    def reset(
        self,
        seed: int | None = None,
        start_at: int | None = None,
        *,
        level: object = None,
        pack: PackSource | None = None,
        level_id: str | None = None,
        **row: object,
    ) -> str:
        """Begin an episode from a dataset's row, and give the briefing and the first view.

        Rollouts of one row share its `seed`. Without one, a training seed is drawn. On a pack
        `level_id` names the level, or else the seed picks it.
        """
        seed = random.randrange(TRAINING_SEEDS) if seed is None else convert(seed, int, "seed")
        if level is None and pack is None:
            level, loaded = self._level, self._pack
        else:
            loaded = None if pack is None else self._load(pack)
        self.episode = Episode(
            self._game,
            None if loaded else seed,
            start_at=self._start_at if start_at is None else start_at,
            level=_choose(loaded, level, level_id, seed),
            **self._limits,
        )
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
        result = self.episode.result()
        return float(result.levels_cleared if result.share_of_par is None else result.share_of_par)

    def _load(self, pack: PackSource) -> Pack:
        """A row's pack. Reading a file checks all its levels, so each file is read once."""
        if not isinstance(pack, str):
            return load_pack(self._game, pack)
        if pack not in self._row_packs:
            self._row_packs[pack] = load_pack(self._game, pack)
        return self._row_packs[pack]


def _choose(pack: Pack | None, level: object, level_id: str | None, seed: int) -> object:
    if pack is None:
        if level_id is not None:
            raise InputError("level_id names a level of a pack: give the pack too")
        # A dataset's column holds JSON text more faithfully than it holds objects.
        is_json = isinstance(level, str) and level.lstrip().startswith("{")
        return parse_json(str(level), "the level") if is_json else level
    if level is not None:
        raise InputError("give a level or a pack, not both; level_id picks from a pack")
    return pack.levels[seed % len(pack.levels)] if level_id is None else find_level(pack, level_id)
