"""The server under wrk, on loopback: `python -m benchmarks.serving [NAME...]`.

The names are `rate`, `parser`, `latency` and `soak`. `parser` needs httptools to be installed.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import psutil

from glowwood import GAMES
from glowwood.games import AnyGame
from tests.playing import reference_bot
from tests.serving import Server, serve

LEVEL = 10
# Many short turns, so that a slow spell of the machine falls on both servers alike.
ROUNDS = 21
SCRIPT = """
local requests, n = {{}}, 0
function init()
  for body in io.lines([[{path}]]) do
    requests[#requests + 1] = wrk.format("POST", nil, nil, body)
  end
end
function request() n = n % #requests + 1; return requests[n] end
"""
WITH_HTTPTOOLS = """
from glowwood import cli
from glowwood.server import run
run.HTTP_PARSER = "httptools"
cli.main()
"""


def mid_game(game: AnyGame) -> list[str]:
    """Request bodies from the middle third of a level, on five seeds, with ticks of at most 9."""
    bodies = []
    for seed in range(5):
        state, calls = game.init(seed, start_at=LEVEL), []
        while game.progress(state).level == LEVEL:
            for whole in reference_bot(game)(game.observe(state)):
                nines, rest = divmod(whole.get("count", 0), 9)
                counts = [9] * nines + [rest] * bool(rest)
                for action in [whole | {"count": count} for count in counts] or [whole]:
                    calls.append(json.dumps({"state": game.dump_state(state), "action": action}))
                    state = game.step(state, action)
        bodies += calls[len(calls) // 3 : 2 * len(calls) // 3]
    return bodies


def wrk(url: str, connections: int, seconds: int, script: Path | None = None) -> subprocess.Popen:
    options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--latency", "--timeout", "10s"]
    command = ["wrk", *options, *(["-s", str(script)] if script else []), url]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def output(run: subprocess.Popen) -> str:
    """What wrk printed. Any error or failed reply stops the benchmark."""
    text = run.communicate()[0]
    assert not re.search("Socket errors|Non-2xx", text), text
    return text


def report(run: subprocess.Popen) -> tuple[float, str]:
    """Requests a second and the 99th percentile."""
    text = output(run)
    return float(re.findall(r"Requests/sec: *(\S+)", text)[0]), re.findall(r" 99% *(\S+)", text)[0]


def rate(server: Server, path: str, script: Path) -> str:
    bodies = script.with_suffix(".jsonl").read_text().splitlines()
    replies = sorted(
        (httpx.post(server.url + path, content=b).content for b in bodies[::9]), key=len
    )
    (reply := script.with_suffix(".json")).write_bytes(replies[len(replies) // 2])
    with serve(reply, command=(sys.executable, "-m", "benchmarks.echo")) as echo:
        rounds = [
            [report(wrk(url + path, 16, 1, script))[0] for url in (server.url, echo.url)]
            for _ in range(ROUNDS)
        ]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    low, middle, high = statistics.quantiles(a / b for a, b in rounds)
    return f"{ours:,.0f} requests/s, echo {theirs:,.0f}: {middle:.0%} ({low:.0%} to {high:.0%})"


def parser(server: Server, path: str, script: Path) -> str:
    """The server's CPU time for a request, with our HTTP parser and with httptools."""

    def microseconds(each: Server) -> float:
        process = psutil.Process(each.process.pid)
        before = sum(process.cpu_times()[:2])
        served = re.findall(r"(\d+) requests in", output(wrk(each.url + path, 16, 1, script)))
        return 1e6 * (sum(process.cpu_times()[:2]) - before) / int(served[0])

    with serve(command=(sys.executable, "-c", WITH_HTTPTOOLS)) as other:
        rounds = [[microseconds(each) for each in (server, other)] for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    low, middle, high = statistics.quantiles(a / b for a, b in rounds)
    return f"{ours:.0f} µs, httptools {theirs:.0f} µs: {middle:.2f}x ({low:.2f} to {high:.2f})"


def latency(server: Server, path: str, script: Path) -> str:
    _, alone = report(wrk(server.url + path, 2, 4, script))
    makers = wrk(server.url + path.replace("action", "init?startAt=20"), 4, 6)
    _, crowded = report(wrk(server.url + path, 2, 6, script))
    made, _ = report(makers)
    return f"p99 {alone} alone, {crowded} beside {made:.0f} inits/s on fresh seeds"


def soak(server: Server, path: str, script: Path) -> str:
    process, megabytes = psutil.Process(server.process.pid), []
    load = wrk(server.url + path, 64, 60, script)
    for _ in range(6):
        psutil.wait_procs([process], timeout=9.5)
        megabytes.append(f"{process.memory_info().rss / 2**20:.1f}")
    served, _ = report(load)
    return f"{served * 60:,.0f} requests, no error; MiB every 10 s: {' '.join(megabytes)}"


def main() -> None:
    chosen = [
        b for b in (rate, parser, latency, soak) if b.__name__ in sys.argv or not sys.argv[1:]
    ]
    with tempfile.TemporaryDirectory() as folder, serve() as server:
        for slug, game in GAMES.items():
            script, bodies = Path(folder, f"{slug}.lua"), Path(folder, f"{slug}.jsonl")
            bodies.write_text("\n".join(mid_game(game)))
            script.write_text(SCRIPT.format(path=bodies))
            for benchmark in chosen:
                result = benchmark(server, f"/api/games/{slug}/action", script)
                print(f"{slug} {benchmark.__name__}: {result}", flush=True)


if __name__ == "__main__":
    main()
