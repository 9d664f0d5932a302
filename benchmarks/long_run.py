"""State size, call time and server memory over a run ten times the usual 20 levels."""

import json
import statistics
import time

import httpx
import psutil

from glowwood import GAMES
from tests.playing import reference_bot
from tests.serving import Server, serve

USUAL = 20
REPORTED = (2 * USUAL, 5 * USUAL, 10 * USUAL)


def play(server: Server, slug: str) -> None:
    game, family = GAMES[slug], psutil.Process(server.process.pid)
    with httpx.Client(base_url=f"{server.url}/api/games/{slug}", timeout=30) as http:
        turn, level, sizes, times = http.get("/init?seed=7").json(), 1, [], []
        while level <= REPORTED[-1]:
            actions = reference_bot(game)(turn["observation"])
            assert actions, f"the bot found nothing on level {level}"
            for action in actions:
                started = time.perf_counter()
                turn = http.post("/action", json={"state": turn["state"], "action": action}).json()
                times.append(time.perf_counter() - started)
                sizes.append(len(json.dumps(turn["state"], separators=(",", ":"))))
            before, level = level, game.progress(game.load_state(turn["state"])).level
            if level != before and before in REPORTED:
                memory = sum(p.memory_info().rss for p in [family, *family.children()]) / 2**20
                print(
                    f"{slug} levels {before - USUAL + 1}-{before}: largest state {max(sizes)} B, "
                    f"median call {statistics.median(times) * 1000:.2f} ms, server {memory:.0f} MiB"
                )
            if level != before and before % USUAL == 0:
                sizes, times = [], []


def main() -> None:
    for slug in GAMES:
        with serve() as server:
            play(server, slug)


if __name__ == "__main__":
    main()
