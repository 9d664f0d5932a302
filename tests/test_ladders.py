"""A run keeps its own ladder. These tests add a second one, as the manual says to."""

import pytest

from glowwood import Replay, get_game
from glowwood.core import versions
from glowwood.games.glowmarch import caverns
from glowwood.games.tentwood import camps
from tests.playing import bot_replay

# Ladder 2 is ladder 1 of another seed.
SHIFT = 1000


@pytest.fixture(autouse=True)
def second_ladder(monkeypatch):
    monkeypatch.setattr(versions, "LADDERS", (1, 2))
    for generators in (caverns.DESIGNERS, camps.GENERATORS):
        first = generators[1]
        monkeypatch.setitem(generators, 2, lambda seed, n, first=first: first(seed + SHIFT, n))


@pytest.mark.parametrize(("ladder", "plays_like"), [(1, 7), (2, 7 + SHIFT)])
def test_every_level_of_a_run_comes_from_its_ladder(game, ladder, plays_like):
    twin = bot_replay(game.slug, plays_like)
    replay = Replay.load(twin.dump() | {"seed": 7, "ladder": ladder})
    end = game.load_state(game.dump_state(replay.last_state(game)))
    assert end.ladder == ladder
    assert game.observe(end) == game.observe(twin.last_state(game))


def test_retry_keeps_the_ladder():
    game = get_game("glowmarch")
    state = game.step(game.step(game.init(7, ladder=2), {"type": "start"}), {"type": "retry"})
    assert (state.phase, state.ladder) == ("stageIntro", 2)
