"""The standard suites, and the sets of seeds that people type."""

import re
from functools import cache
from pathlib import Path

import msgspec

from glowwood.core.errors import InputError
from glowwood.core.game import check_seed

STANDARD = "standard-v1"
SUITES = (STANDARD,)
# Seeds that are drawn at random lie below this, and every suite's seeds far above. That does not
# keep their levels apart, since a small level recurs under many seeds: packs/splits.py does.
TRAINING_SEEDS = 1_000_000_000
MAX_SEEDS = 1_000_000

RANGE = re.compile(r"(-?\d{1,20})(?:\s*-\s*(-?\d{1,20}))?")


class SuitePart(msgspec.Struct, frozen=True):
    """One game's part of a suite. `pars` has, for each seed, the par after each level."""

    levels: int
    budget: int
    pars: dict[int, list[int]]


class Suite(msgspec.Struct, frozen=True):
    version: int
    ladder: int
    name: str
    games: dict[str, SuitePart]


@cache
def load_suite(name: str = STANDARD) -> Suite:
    return msgspec.json.decode(suite_path(name).read_bytes(), type=Suite)


def suite_path(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.json")


def read_seeds(text: str, game: str) -> list[int]:
    """The seeds in a suite's name, or in text such as "7" or "0-99,200", each once."""
    if text in SUITES:
        if game not in load_suite(text).games:
            raise InputError(f"{text} has no seeds for {game}: name some, such as 0-19")
        return list(load_suite(text).games[game].pars)
    seeds: list[int] = []
    for part in text.split(","):
        if not (match := RANGE.fullmatch(part.strip())):
            raise InputError(f"{part[:40]!r} is no seed or range: write 7, 0-99,200 or {STANDARD}")
        first, last = check_seed(int(match[1])), check_seed(int(match[2] or match[1]))
        if last < first:
            raise InputError(f"the seeds {match[0]} run backwards: write {last}-{first}")
        if len(seeds) + last - first >= MAX_SEEDS:
            raise InputError(f"that is more than {MAX_SEEDS:,} seeds")
        seeds += range(first, last + 1)
    return list(dict.fromkeys(seeds))
