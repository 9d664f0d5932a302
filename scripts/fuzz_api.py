"""Many hostile calls to a server of its own: `python -m scripts.fuzz_api [CASES] [SEED]`.

Most are real requests with parts changed; one in fifty comes from Schemathesis. A busy machine
slows replies at random, so the slowest calls are timed again at the end, on a fresh server.
"""

import heapq
import itertools
import sys
from collections import Counter

import httpx
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings

from glowwood.server.openapi import document
from tests.server.mutations import check_reply, requests
from tests.server.test_openapi import CHECKS
from tests.serving import serve

# Hypothesis remembers all that it has tried, so one long run would grow slow.
BATCH = 1000
DESCRIBED = 20
TIMED_AGAIN = 200


def run(test, strategy, examples: int, batch_seed: int) -> None:
    options = settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=HealthCheck,
    )
    seed(batch_seed)(options(given(call=strategy)(test)))()


def main(cases: int = 100_000, first_seed: int = 0) -> None:
    tally, timed = Counter(), []
    operations = [o.ok() for o in schemathesis.openapi.from_dict(document()).get_all_operations()]
    described = itertools.cycle(
        operation.as_strategy(generation_mode=mode)
        for operation in operations
        for mode in schemathesis.GenerationMode
        if operation.path.startswith("/api/games/")
    )

    def send_mutated(call) -> None:
        response = http.post(call[0], json=call[1])
        check_reply(response)
        tally["mutated", response.status_code] += 1
        timed.append((response.elapsed.total_seconds(), "POST", call[0], response.request.content))

    def send_described(call) -> None:
        response = call.call_and_validate(base_url=server.url, checks=CHECKS)
        tally["schemathesis", response.status_code] += 1
        sent = response.request
        timed.append((response.elapsed, sent.method, sent.path_url, sent.body))

    with serve() as server, httpx.Client(base_url=server.url, timeout=60) as http:
        while tally.total() < cases:
            run(send_mutated, requests(), BATCH - DESCRIBED, first_seed + tally.total())
            run(send_described, next(described), DESCRIBED, first_seed + tally.total())
            timed[:] = heapq.nlargest(TIMED_AGAIN, timed, key=lambda call: call[0])
            print(f"{tally.total():,}", end="\r", file=sys.stderr)
    with serve() as server, httpx.Client(base_url=server.url, timeout=60) as http:
        again = max(http.request(how, path, content=body).elapsed for _, how, path, body in timed)
    for (source, status), number in sorted(tally.items()):
        print(f"{source} {status}: {number:,}")
    print(f"{tally.total():,} cases; slowest reply {timed[0][0]:.2f} s")
    print(f"those from {timed[-1][0]:.2f} s up, again: at most {again.total_seconds():.2f} s")
    sys.exit(again.total_seconds() > 1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
