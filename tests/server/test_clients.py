"""Real clients against a real server."""

import json
import shutil
import socket
import subprocess
from pathlib import Path

import httpx
import pytest

from glowwood.server.run import listen
from tests.serving import serve

# Both offer to upgrade to HTTP/2, and post twice on one connection.
CLIENTS = {
    "java": lambda url, body: ["java", Path(__file__).with_name("Post.java"), url, body],
    "curl": lambda url, body: ["curl", "-s", "--http2", "-w", "\n", "-d", body, url, url],
}


@pytest.mark.parametrize("program", CLIENTS)
def test_a_client_that_offers_http2_has_its_body_read(program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")

    def post(route, body):
        command = CLIENTS[program](f"{url}/api/games/tentwood/{route}", json.dumps(body))
        printed = subprocess.run(command, capture_output=True, timeout=120, check=True).stdout
        return [json.loads(line) for line in printed.splitlines()]

    with serve(stderr=subprocess.PIPE) as (url, process):
        starts = post("init", {"seed": 7})
        turns = post("action", {"state": starts[0]["state"], "action": {"type": "hint"}})
        process.terminate()
        assert process.communicate(timeout=60)[1] == ""
    assert [start["seed"] for start in starts] == [7, 7]
    assert [turn["ok"] for turn in turns] == [True, True]


def test_connections_send_at_once_whatever_the_event_loop():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/healthz",
        "/llms.txt",
        "/openapi.json",
        "/docs/api/tentwood",
        "/static/shell/theme.css",
        "/api/games",
        "/api/games/tentwood/init?seed=7",
        "/ui/today",
    ],
)
def test_head_has_the_headers_of_get_and_no_body(server, path):
    with httpx.Client(base_url=server, timeout=60, headers={"accept-encoding": ""}) as http:
        head, get = http.head(path), http.get(path)
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]
    assert int(head.headers["content-length"]) == len(get.content)
