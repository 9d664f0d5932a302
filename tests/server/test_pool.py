"""The queue of slow work: bounded, and rid of what nobody waits for."""

import asyncio
import socket
import threading
import time
from contextlib import ExitStack
from functools import partial

import httpx
import pytest
import uvicorn

from glowwood.server import pool
from glowwood.server.app import create_app
from glowwood.server.run import listen, url_of

INIT = "/api/games/tentwood/init"
PATIENCE = 120


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Stalled:
    """A server in this process, whose workers finish a job only when told to."""

    def __init__(self, url, app):
        self.url, self.pool, self.jobs = url, app.state.pools["play"], []
        submit = self.pool._submit
        self.finish = threading.Event()

        def hold(job):
            self.jobs.append(job)
            return asyncio.ensure_future(later(job))

        async def later(job):
            await asyncio.to_thread(self.finish.wait)
            return await asyncio.wrap_future(submit(job))

        self.pool._submit = hold

    def send(self, stack, body=b"{}"):
        """Posts to `init`, and leaves the connection open until the stack closes."""
        host, port = self.url.removeprefix("http://").split(":")
        connection = stack.enter_context(socket.create_connection((host, int(port))))
        head = f"POST {INIT} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {len(body)}\r\n\r\n"
        connection.sendall(head.encode() + body)

    def wait_for_queue(self, length):
        wait_until(lambda: len(self.pool._waiting_sizes) == length)


@pytest.fixture
def stalled(tmp_path):
    app = create_app(tmp_path)
    server = uvicorn.Server(uvicorn.Config(app, http="h11", log_config=None))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        wait_until(lambda: server.started)
        held = Stalled(url_of(listener), app)
        yield held
        held.finish.set()
        server.should_exit = True
        thread.join()


def test_work_whose_client_has_gone_is_never_begun(stalled):
    with ExitStack() as clients:
        for _ in range(pool.PROCESSES + 30):
            stalled.send(clients)
        stalled.wait_for_queue(30)
    stalled.wait_for_queue(0)
    stalled.finish.set()
    assert httpx.get(f"{stalled.url}{INIT}?seed=7", timeout=PATIENCE).json()["seed"] == 7
    assert len(stalled.jobs) == pool.PROCESSES + 1


@pytest.mark.parametrize(
    ("body", "room"), [(b"{}", pool.MAX_WAITING), (b"{}".ljust(2**18), 32)], ids=["many", "large"]
)
def test_a_full_queue_answers_at_once_and_recovers(stalled, body, room):
    with ExitStack() as clients:
        for _ in range(pool.PROCESSES + room):
            stalled.send(clients, body)
        stalled.wait_for_queue(room)
        refused = httpx.get(stalled.url + INIT, timeout=PATIENCE)
        assert httpx.get(f"{stalled.url}/healthz", timeout=PATIENCE).is_success
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
    assert "too much work waiting" in refused.json()["message"]
    stalled.wait_for_queue(0)
    stalled.finish.set()
    assert httpx.get(stalled.url + INIT, timeout=PATIENCE).is_success


def test_stopping_does_not_wait_for_a_job_that_never_ends():
    async def stop_in_mid_job():
        workers = pool.Pool()
        job = asyncio.create_task(workers.run(partial(time.sleep, 10**6)))
        await asyncio.sleep(0)
        workers.stop()
        await job

    with pytest.raises(pool.BrokenProcessPool):
        asyncio.run(stop_in_mid_job())
