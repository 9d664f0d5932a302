"""`glowwood serve` as a real process."""

import signal
import subprocess
import sys
from contextlib import ExitStack

import httpx
import psutil
import pytest

from tests.playing import bot_replay
from tests.serving import serve


def port_of(url):
    return url.rpartition(":")[2]


def test_a_run_alternates_between_two_servers_while_one_is_killed_and_restarted(server, game):
    replay, api = bot_replay(game.slug), f"/api/games/{game.slug}"
    with ExitStack() as stack:
        other = stack.enter_context(serve())
        http = stack.enter_context(httpx.Client(timeout=60, headers={"Connection": "close"}))
        state = http.get(f"{other.url}{api}/init?seed={replay.seed}").json()["state"]
        for number, action in enumerate(replay.actions):
            if number == len(replay.actions) // 2:
                children = psutil.Process(other.process.pid).children(recursive=True)
                other.process.kill()
                other.process.wait()
                assert children
                assert not still_running(children)
                other = stack.enter_context(serve())
            url = (server, other.url)[number % 2] + api + "/action"
            state = http.post(url, json={"state": state, "action": action}).json()["state"]
    assert state == game.dump_state(replay.last_state(game))


def still_running(processes):
    """Waits for them to end. An orphan that nobody reaps stays a zombie, which counts as ended."""
    for _ in range(300):
        _, processes = psutil.wait_procs(processes, timeout=0.1)
        processes = [p for p in processes if not has_ended(p)]
        if not processes:
            break
    return processes


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_binds_to_loopback_and_says_plainly_when_its_port_is_taken(server):
    assert server.startswith("http://127.0.0.1:")
    command = [sys.executable, "-m", "glowwood", "serve", "--port", port_of(server)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    complaint = f"glowwood: port {port_of(server)} is already in use: choose another with --port\n"
    assert (second.returncode, second.stdout, second.stderr) == (1, "", complaint)


@pytest.mark.parametrize(
    ("stop", "workers"), [(signal.SIGINT, 1), (signal.SIGTERM, 1), (signal.SIGTERM, 2)]
)
def test_it_shuts_down_cleanly(stop, workers):
    with serve("--workers", workers, stderr=subprocess.PIPE) as (url, process):
        httpx.get(f"{url}/api/games/tentwood/init", timeout=60).raise_for_status()
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(stop)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)
        assert not still_running(children)


def test_it_plays_on_after_a_worker_is_killed():
    with serve() as (url, process):
        init = f"{url}/api/games/tentwood/init"
        httpx.get(init, timeout=60).raise_for_status()
        family = psutil.Process(process.pid).children()
        workers = [child for child in family if "--multiprocessing-fork" in child.cmdline()]
        workers[0].kill()
        assert not still_running(workers)
        assert httpx.get(init, timeout=60).status_code == 200
