"""What an MCP server holds: one episode at a time, and what is still to be played."""

import secrets
import threading
from collections import deque
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from glowwood.agents.episode import Episode, Result
from glowwood.agents.evaluation.job import Job
from glowwood.agents.evaluation.results import Results
from glowwood.agents.selection import Item, Selection, load_level, select
from glowwood.agents.settings import find_level
from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.core.errors import InputError
from glowwood.games import GAMES, get_game
from glowwood.packs.loading import load_pack, shipped_packs
from glowwood.system.files import write_json


class Series:
    """The episodes that the server's user chose for one game. Each is played once, in order."""

    def __init__(self, selection: Selection, items: list[Item], results: Path) -> None:
        self.selection, self.left = selection, deque(items)
        self._results = results
        self._runs: list[Result] = []

    def record(self, episode: Episode) -> None:
        """On a pack, save the results so far for `glowwood compare`."""
        if self.selection.pack:
            self._runs.append(episode.result())
            job = Job(**msgspec.structs.asdict(self.selection), agent="mcp", find_par=False)
            write_json(self._results, Results.of(job, self._runs), indent=2)

    def standing(self) -> str:
        left = f"Episodes left: {len(self.left)}."
        if not self.selection.pack:
            return left
        cleared = sum(run.levels_cleared for run in self._runs)
        return f"Cleared so far: {cleared} of {len(self._runs)}. {left}"


class Session:
    """Given `seeds`, a `level_file` or a `pack`, it plays only those, and the model chooses none.

    `limits` are `levels`, `budget`, `turns`, `start_at` and `hints`, as for an episode.
    """

    def __init__(
        self,
        out: Path,
        *,
        seeds: str | None = None,
        level_file: Path | None = None,
        pack: str | None = None,
        **limits: Any,
    ) -> None:
        self._out, self._limits = out, limits
        self._series: dict[str, Series] = {}
        # A file is for one game, so the others are set aside with the cause.
        self._unavailable: dict[str, str] = {}
        for game in GAMES:
            try:
                level = None if level_file is None else load_level(game, level_file)
                selection, items = select(game, seeds=seeds, level=level, pack=pack, **limits)
            except InputError as error:
                self._unavailable[game] = str(error)
                continue
            if (seeds, level_file, pack) != (None, None, None):
                results = out / f"{game}-{_now()}-results.json"
                self._series[game] = Series(selection, list(items), results)
        if len(self._unavailable) == len(GAMES):
            causes = {cause: f"for {game}, {cause}" for game, cause in self._unavailable.items()}
            raise InputError("; ".join(causes.values() if len(causes) > 1 else causes))
        out.mkdir(parents=True, exist_ok=True)
        self._episode: Episode | None = None
        # A signal's handler may save the episode while another thread plays it.
        self._lock = threading.RLock()

    @property
    def games(self) -> list[str]:
        return [game for game in GAMES if game not in self._unavailable]

    def begin(self, game: str, **choices: Any) -> str:
        """Begin an episode with what the model chose, and give its briefing and first view."""
        if get_game(game).slug in self._unavailable:
            raise InputError(f"this server plays only {', '.join(self.games)}")
        choices = {name: value for name, value in choices.items() if value is not None}
        series = self._series.get(game)
        episode = _next_of(series, choices) if series else self._chosen(game, **choices)
        with self._lock:
            self.put_away()
            self._episode = episode
            if series:
                series.left.popleft()
        return f"{episode.briefing('tool')}\n\n{episode.text()}"

    def play(self, actions: object) -> str:
        with self._lock:
            episode = self.current()
            episode.play(actions)
            if not episode.over:
                return episode.text()
            path = self.put_away()
        lines = [episode.text()]
        if series := self._series.get(episode.replay().game):
            lines.append(series.standing())
        result = msgspec.json.encode(episode.result()).decode()
        return "\n".join([*lines, f"Result: {result}", f"Replay: {path}"])

    def current(self) -> Episode:
        if self._episode is None:
            raise InputError("no episode is under way: call new_episode")
        return self._episode

    def put_away(self) -> Path | None:
        """Save the episode's replay. It holds the seed, so it is not written before the end."""
        with self._lock:
            if (episode := self._episode) is None:
                return None
            replay = episode.replay()
            path = self._out / f"{replay.game}-{_now()}.json"
            write_json(path, replay.dump())
            self._episode = None
            if series := self._series.get(replay.game):
                series.record(episode)
            return path

    def _chosen(
        self, game: str, pack: str | None = None, level_id: str | None = None, **choices: Any
    ) -> Episode:
        settings = self._limits | choices
        if pack is None and level_id is None:
            if "level" in choices:
                settings |= {"start_at": choices.get("start_at", 1)}
            return Episode(game, **{"seed": secrets.randbelow(TRAINING_SEEDS), **settings})
        # A model may name a shipped pack, but never a file.
        if pack not in (shipped := shipped_packs(get_game(game))):
            raise InputError(f"pack must be one of {', '.join(shipped)}")
        if "level" in choices:
            raise InputError("give a level or a pack, not both; level_id picks from a pack")
        budgets: dict[str, Any] = {name: self._limits.get(name) for name in ("budget", "turns")}
        level = find_level(load_pack(game, str(pack)), level_id)
        return Episode(game, level=level, **budgets, **choices)


def _next_of(series: Series, choices: dict[str, Any]) -> Episode:
    if choices not in ({}, {"levels": series.selection.levels}):
        raise InputError("this server sets the seed and the levels: leave them out")
    if not series.left:
        raise InputError(f"every {series.selection.game} episode has been played")
    return Episode.of(series.selection.settings(series.left[0]))


def _now() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
