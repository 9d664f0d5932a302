"""The MCP server: a session's episodes, as tools."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Annotated, Any, TypeVar

from glowwood.agents.mcp_session import Session
from glowwood.core.errors import InputError
from glowwood.games import GAMES
from glowwood.system.extras import needs

with needs("mcp"):
    from mcp.server import MCPServer
    from mcp.server.mcpserver import Image
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations
    from pydantic import Field

T = TypeVar("T")

INSTRUCTIONS = (
    "Glowwood is a set of puzzle games. Call new_episode to get a game's rules and its first "
    "level, then call play until the episode is over."
)
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
GameName = Annotated[str, Field(json_schema_extra={"enum": list(GAMES)})]


class Tools:
    """The model reads these docstrings."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # One thread keeps the calls in order, and leaves the server free to answer a ping.
        self._thread = ThreadPoolExecutor(1)

    async def new_episode(
        self,
        game: GameName,
        levels: int | None = None,
        seed: int | None = None,
        start_at: int | None = None,
        level: dict[str, Any] | str | None = None,
        pack: str | None = None,
        level_id: str | None = None,
    ) -> str:
        """Begin an episode, ending any that is under way. Gives the rules and the first level.

        Give only `game`, unless the user asks for more: how many `levels`, a `seed`, the level to
        `start_at`, a `level` of the user's own, or a `level_id` in a `pack` such as challenge-v1.
        """
        ladder = {"levels": levels, "seed": seed, "start_at": start_at}
        own = {"level": level, "pack": pack, "level_id": level_id}
        return await self._run(lambda: self._session.begin(game, **ladder, **own))

    async def play(self, actions: list[dict[str, Any]]) -> str:
        """Play one turn: a list of actions, each an object with a "type" and its fields.

        Gives what happened and the game as it then stands, or the result if the episode is over.
        """
        return await self._run(lambda: self._session.play(actions))

    async def look(self, picture: bool = False) -> str | Image:
        """See the game again at no cost, as text or as a picture."""
        if picture:
            return Image(data=await self._run(lambda: self._session.current().png()), format="png")
        return await self._run(lambda: self._session.current().text())

    async def _run(self, call: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(call))
        except (InputError, OSError) as error:
            # The SDK hides the message of any other exception from the model.
            raise ToolError(str(error)) from None


def create_server(session: Session) -> MCPServer[None]:
    @asynccontextmanager
    async def lifespan(_: MCPServer[None]) -> AsyncIterator[None]:
        try:
            yield
        finally:
            session.put_away()

    server = MCPServer(
        "glowwood",
        instructions=f"{INSTRUCTIONS} The games here: {', '.join(session.games)}.",
        version=version("glowwood"),
        log_level="WARNING",
        lifespan=lifespan,
    )
    tools = Tools(session)
    titles: dict[Callable[..., Any], str] = {
        tools.new_episode: "Begin an episode",
        tools.play: "Play a turn",
        tools.look: "Look at the game",
    }
    for tool, title in titles.items():
        only_reads = tool == tools.look
        annotations = ToolAnnotations(
            title=title,
            read_only_hint=only_reads,
            idempotent_hint=only_reads,
            destructive_hint=False,
            open_world_hint=False,
        )
        server.add_tool(tool, title=title, annotations=annotations, structured_output=False)
    return server


def serve(session: Session) -> None:
    """Serve on standard input and output, and save the open episode however the server stops."""

    def stop(number: int, _: object) -> None:
        # An exception would not do: Python would wait for the thread that reads standard input.
        try:
            session.put_away()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    for number in signal.Signals:
        if number.name in STOP_SIGNALS and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
    create_server(session).run("stdio")
