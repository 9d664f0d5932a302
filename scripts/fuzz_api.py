"""Many hostile calls to a server of its own: `python -m scripts.fuzz_api [CASES] [SEED]`.

Nine in ten are real requests with parts changed; the rest come from Schemathesis.
"""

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
BATCH = 500


def main(cases: int = 100_000, first_seed: int = 0) -> None:
    tally, slowest = Counter(), 0.0
    modes = schemathesis.GenerationMode
    generated = [
        operation.ok().as_strategy(generation_mode=mode)
        for operation in schemathesis.openapi.from_dict(document()).get_all_operations()
        for mode in modes
        if operation.ok().path.count("/") > 2
    ]

    def count(source: str, status: int, seconds: float) -> None:
        nonlocal slowest
        tally[source, status] += 1
        slowest = max(slowest, seconds)

    def mutated(call):
        response = http.post(call[0], json=call[1])
        check_reply(response)
        count("mutated", response.status_code, response.elapsed.total_seconds())

    def described(call):
        response = call.call_and_validate(base_url=server.url, checks=CHECKS)
        count("schemathesis", response.status_code, response.elapsed)

    def run(test, strategy, examples: int) -> None:
        options = settings(
            max_examples=examples,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=HealthCheck,
        )
        seed(first_seed + tally.total())(options(given(call=strategy)(test)))()

    with serve() as server, httpx.Client(base_url=server.url, timeout=30) as http:
        batch = 0
        while tally.total() < cases:
            run(mutated, requests(), BATCH * 9 // 10)
            run(described, generated[batch % len(generated)], BATCH // 10)
            batch += 1
    for (source, status), number in sorted(tally.items()):
        print(f"{source} {status}: {number:,}")
    print(f"{tally.total():,} cases, slowest reply {slowest:.2f} s")
    sys.exit(slowest > 1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
