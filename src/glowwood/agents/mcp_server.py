"""An MCP server that holds one episode at a time."""

import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import msgspec

from glowwood.agents.episode import Episode
from glowwood.agents.settings import check_limits
from glowwood.agents.suites import TRAINING_SEEDS, read_seeds
from glowwood.core.errors import InputError
from glowwood.games import GAMES, get_game
from glowwood.system.extras import needs
from glowwood.system.files import write_json

with needs("mcp"):
    from mcp.server import MCPServer
    from mcp.server.mcpserver import Image
    from mcp.server.mcpserver.exceptions import ToolError
    from pydantic import Field

INSTRUCTIONS = (
    "Glowwood is a set of puzzle games. Call new_episode to get a game's rules and its first "
    "level, then call play until the episode is over."
)
GameName = Annotated[str, Field(json_schema_extra={"enum": list(GAMES)})]


class Table:
    """The episode in play. Given `seeds`, it deals each of them once, and takes no other.

    The tools are coroutines that never wait, so calls sent together still run one at a time.
    """

    def __init__(self, replays: Path, seeds: str | None, levels: int, budget: int | None) -> None:
        for game in GAMES:
            check_limits(game, levels, budget)
        self._replays, self._levels, self._budget = replays, levels, budget
        self._decks = None if seeds is None else {game: read_seeds(seeds, game) for game in GAMES}
        self._episode: Episode | None = None

    async def new_episode(
        self, game: GameName, levels: int | None = None, seed: int | None = None
    ) -> str:
        """Begin an episode, ending any that is under way. Gives the rules and the first level.

        Leave out `levels` and `seed` unless the user asks for them.
        """
        with _as_tool_error():
            slug = get_game(game).slug
            if self._decks is not None:
                if seed is not None or levels not in (None, self._levels):
                    raise InputError("this server sets the seed and the levels: leave them out")
                if not self._decks[slug]:
                    raise InputError(f"every {slug} seed has been played")
                seed = self._decks[slug].pop(0)
            seed = secrets.randbelow(TRAINING_SEEDS) if seed is None else seed
            episode = Episode(slug, seed, self._levels if levels is None else levels, self._budget)
            self.put_away()
        self._episode = episode
        return f"{episode.briefing('tool')}\n\n{episode.text()}"

    async def play(self, actions: list[dict[str, Any]]) -> str:
        """Play one turn: a list of actions, each an object with a "type" and its fields.

        Gives what happened and the game as it then stands, or the result if the episode is over.
        """
        episode = self._current()
        episode.play(actions)
        if not episode.over:
            return episode.text()
        result = msgspec.json.encode(episode.result()).decode()
        with _as_tool_error():
            return f"{episode.text()}\nResult: {result}\nReplay: {self.put_away()}"

    async def look(self, picture: bool = False) -> str | Image:
        """See the game again at no cost, as text or as a picture."""
        episode = self._current()
        with _as_tool_error():
            return Image(data=episode.png(), format="png") if picture else episode.text()

    def put_away(self) -> Path | None:
        """Save the episode's replay. It holds the seed, so it is not written before the end."""
        if self._episode is None:
            return None
        replay = self._episode.replay()
        path = self._replays / f"{replay.game}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.json"
        write_json(path, replay.dump())
        self._episode = None
        return path

    def _current(self) -> Episode:
        if self._episode is None:
            raise ToolError("no episode is under way: call new_episode")
        return self._episode


def create_server(table: Table) -> MCPServer[None]:
    @asynccontextmanager
    async def lifespan(_: MCPServer[None]) -> AsyncIterator[None]:
        try:
            yield
        finally:
            table.put_away()

    server = MCPServer(
        "glowwood",
        instructions=INSTRUCTIONS,
        version=version("glowwood"),
        log_level="WARNING",
        lifespan=lifespan,
    )
    for tool in (table.new_episode, table.play, table.look):
        server.add_tool(tool, structured_output=False)
    return server


@contextmanager
def _as_tool_error() -> Iterator[None]:
    """The SDK hides the message of any other exception from the model."""
    try:
        yield
    except (InputError, OSError) as error:
        raise ToolError(str(error)) from None
