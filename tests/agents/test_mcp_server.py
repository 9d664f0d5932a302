import asyncio
import base64
import json
import os
import signal
import threading
from pathlib import Path

import psutil
import pytest
from mcp import Client, StdioServerParameters

from glowwood import Episode, InputError, Results, load_pack
from glowwood.agents.mcp_server import create_server
from glowwood.agents.mcp_session import Session
from glowwood.games import GAMES
from tests.agents.playing import (
    GLOWWOOD,
    is_running,
    perfect_turns,
    small_pack,
    verified_score,
    wait_until,
)


def over_stdio(out):
    arguments = ["mcp", "--out", str(out)]
    return Client(StdioServerParameters(command=GLOWWOOD, args=arguments, env=dict(os.environ)))


async def call(client, tool, fails=False, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error == fails, result.content
    return result.content[0]


def test_the_official_client_plays_both_games_over_stdio(tmp_path):
    async def session():
        async with over_stdio(tmp_path) as client:
            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools] == ["new_episode", "play", "look"]
            assert [tool.annotations.read_only_hint for tool in tools] == [False, False, True]
            assert {tool.annotations.open_world_hint for tool in tools} == {False}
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


def test_a_server_with_seeds_plays_each_once(tmp_path):
    async def session():
        async with Client(create_server(Session(tmp_path, seeds="4-5", levels=1))) as client:
            chosen = await call(client, "new_episode", fails=True, game="tentwood", seed=4)
            assert "leave them out" in chosen.text
            for seed in (4, 5):
                opening = await call(client, "new_episode", game="tentwood")
                assert opening.text.endswith(Episode("tentwood", seed, 1).text())
            again = await call(client, "new_episode", fails=True, game="tentwood")
            assert "has been played" in again.text

    asyncio.run(session())


def test_sigterm_saves_the_open_episode(tmp_path):
    async def session():
        async with over_stdio(tmp_path) as client:
            await call(client, "new_episode", game="tentwood", seed=0)
            await call(client, "play", actions=perfect_turns("tentwood", 0, 1)[0])
            running = filter(is_running, psutil.Process().children())
            (process,) = (child for child in running if str(tmp_path) in child.cmdline())
            process.send_signal(signal.SIGTERM)
            await asyncio.to_thread(wait_until, lambda: not is_running(process))
            assert list(map(verified_score, tmp_path.iterdir())) == [150]

    asyncio.run(session())


def test_the_server_answers_while_it_finds_par(tmp_path, monkeypatch):
    finding, answered = threading.Event(), threading.Event()
    monkeypatch.setattr(
        "glowwood.agents.episode.par", lambda _: finding.set() or 300 * answered.wait(30)
    )

    async def session():
        async with Client(create_server(Session(tmp_path))) as client:
            await call(client, "new_episode", game="tentwood")
            ending = asyncio.create_task(call(client, "play", actions=[{"type": "endRun"}]))
            await asyncio.to_thread(finding.wait, 30)
            await client.list_tools()
            answered.set()
            assert '"par":300' in (await ending).text

    asyncio.run(session())


def test_a_server_with_a_pack_plays_each_level_once_and_saves_results(tmp_path):
    pack, out = tmp_path / "pack.json", tmp_path / "out"
    pack.write_text(json.dumps(small_pack("tentwood")))

    async def session():
        async with Client(create_server(Session(out, pack=str(pack)))) as client:
            other = await call(client, "new_episode", fails=True, game="glowmarch")
            assert "plays only tentwood" in other.text
            await call(client, "new_episode", fails=True, game="tentwood", start_at=2)
            await call(client, "new_episode", game="tentwood")
            ending = await call(client, "play", actions=perfect_turns("tentwood", 0, 1)[0])
            assert "Cleared so far: 1 of 1. Episodes left: 2." in ending.text
            for fails in (False, False, True):
                await call(client, "new_episode", fails=fails, game="tentwood")

    asyncio.run(session())
    (file,) = out.glob("*-results.json")
    runs = Results.load(json.loads(file.read_text())).runs
    assert [(run.id, run.levels_cleared) for run in runs] == [("a", 1), ("b", 0), ("c/1", 0)]


def test_a_model_may_choose_a_start_a_level_or_a_shipped_pack_but_no_file(tmp_path):
    pack = tmp_path / "pack.json"
    pack.write_text(json.dumps(small_pack("tentwood")))
    choices = [
        {"seed": 3, "start_at": 4},
        {"seed": 3, "level": "5x5:ebbcce,3,0,1,1,0,1,1,1,1,1"},
        {"pack": "campaign", "level_id": load_pack("tentwood", "campaign").levels[1].id},
    ]

    async def session():
        async with Client(create_server(Session(tmp_path))) as client:
            for chosen in choices:
                opening = await call(client, "new_episode", game="tentwood", **chosen)
                assert opening.text.endswith(Episode("tentwood", **chosen).text())
            await call(client, "new_episode", True, game="tentwood", pack=str(pack), level_id="a")

    asyncio.run(session())


def test_settings_that_suit_no_game_stop_the_server_at_once(tmp_path):
    with pytest.raises(InputError, match=r"^levels must be from 1"):
        Session(tmp_path, levels=0)
