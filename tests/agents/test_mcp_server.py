import asyncio
import base64
import json
from pathlib import Path

from mcp import Client, StdioServerParameters

from glowwood.agents.episode import Episode
from glowwood.agents.mcp_server import Table, create_server
from glowwood.games import GAMES
from tests.agents.playing import GLOWWOOD, perfect_turns, verified_score


async def call(client, tool, fails=False, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error == fails, result.content
    return result.content[0]


def test_the_official_client_plays_both_games_over_stdio(tmp_path):
    async def session():
        server = StdioServerParameters(command=GLOWWOOD, args=["mcp", "--out", str(tmp_path)])
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools] == ["new_episode", "play", "look"]
            assert "call new_episode" in (await call(client, "look", fails=True)).text
            for game in GAMES:
                opening = await call(client, "new_episode", game=game, seed=0, levels=1)
                assert opening.text.endswith(Episode(game, 0, 1).text())
                picture = await call(client, "look", picture=True)
                assert base64.b64decode(picture.data) == Episode(game, 0, 1).png()
                refused = await call(client, "play", actions=[{"type": "dance"}])
                assert "refused (invalid_action)" in refused.text
                wrong = await call(client, "new_episode", fails=True, game="chess")
                assert "no game 'chess'" in wrong.text
                ending = await call(client, "play", actions=perfect_turns(game, 0, 1)[0])
                result, path = (line.partition(": ")[2] for line in ending.text.splitlines()[-2:])
                assert json.loads(result)["shareOfPar"] == 1
                assert verified_score(Path(path)) == json.loads(result)["score"]
            await call(client, "new_episode", game="tentwood")

    asyncio.run(session())
    assert len(list(tmp_path.iterdir())) == 3, "the abandoned episode is saved too"


def test_a_server_with_seeds_deals_each_once(tmp_path):
    async def session():
        async with Client(create_server(Table(tmp_path, "4-5", 1, None))) as client:
            chosen = await call(client, "new_episode", fails=True, game="tentwood", seed=4)
            assert "leave them out" in chosen.text
            for seed in (4, 5):
                opening = await call(client, "new_episode", game="tentwood")
                assert opening.text.endswith(Episode("tentwood", seed, 1).text())
            again = await call(client, "new_episode", fails=True, game="tentwood")
            assert "has been played" in again.text

    asyncio.run(session())
