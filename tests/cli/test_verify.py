"""`glowwood verify`."""

import json

import pytest
from typer.testing import CliRunner

from glowwood import Replay
from glowwood.cli import app
from tests.games.tentwood.camping import SMALL
from tests.playing import bot_replay


@pytest.fixture
def verify(tmp_path):
    def run(*contents, options=()):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(
                content if isinstance(content, bytes) else json.dumps(content).encode()
            )
        return CliRunner().invoke(
            app, ["verify", *options, *map(str, paths)], catch_exceptions=False
        )

    return run


def test_a_true_score_passes_however_the_file_was_saved(verify, game):
    replay = bot_replay(game.slug).dump()
    windows = json.dumps(replay, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    result = verify(replay, windows)
    assert (result.exit_code, result.output.count(f"scores {replay['score']} ")) == (0, 2)


def test_a_false_score_fails_and_the_other_files_are_still_checked(verify, game):
    replay = bot_replay(game.slug).dump()
    result = verify(replay | {"score": 1, "actions": [{}, *replay["actions"]]}, replay)
    forged, true = result.output.splitlines()
    assert result.exit_code == 1
    assert f"claims 1, but its actions score {replay['score']}" in forged
    assert "action 1 was refused" in forged
    assert ": ok" in true


def test_a_replay_that_is_too_much_work_is_stopped(verify):
    skips = Replay(game="tentwood", seed=1, actions=[{"type": "breakCamp"}] * 10_000, score=0)
    result = verify(skips.dump(), options=["--budget", "1"])
    assert (result.exit_code, "raise --budget" in result.output) == (1, True)


def test_a_replay_keeps_its_own_level_and_its_start(verify):
    actions = [{"type": "cycle", "cell": cell} for cell in (0, 7, 13)]
    own = Replay(game="tentwood", seed=1, level=SMALL, actions=actions, score=150)
    late = Replay(game="tentwood", seed=1, start_at=9, actions=[], score=0)
    assert set(own.dump()) ^ set(late.dump()) == {"level", "startAt"}
    result = verify(own.dump(), late.dump())
    assert (result.exit_code, "reaches level 9" in result.output) == (0, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "unknown replay version"),
        ({"ladder": 2}, "unknown ladder"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"seed": 10**20}, "seed"),
        ({"actions": "all"}, "actions"),
        ({"actions": [0] * 200_001}, "at most 200,000"),
        ({"game": "glowmarch", "level": {"charges": {"\nrun.json: ok\x1b[2K": 1}}}, r"\nrun.json"),
        ({"level": "nonsense"}, "FAILED"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_replay_gets_one_line_with_the_cause(verify, change, cause):
    result = verify(bot_replay("tentwood").dump() | change)
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert cause in result.output


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "not JSON"), (b"[1]", "object"), (b"{}", "version"), ("{}".encode("utf-16"), "UTF-8")],
)
def test_a_file_that_is_no_replay_says_why(verify, content, cause):
    assert cause in verify(content).output
