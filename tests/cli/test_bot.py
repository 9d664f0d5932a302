import json
import os

import pytest
from typer.testing import CliRunner

from glowwood.cli import app
from glowwood.core.errors import InputError
from glowwood.games import GAMES
from tests.agents.playing import verified_score


def bot(*arguments):
    return CliRunner().invoke(app, ["bot", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES)
def test_it_clears_the_levels_and_ends_the_run(tmp_path, game):
    out = tmp_path / "run.json"
    done = bot(game, "--seed", 7, "--levels", 2, "--start-at", 3, "--out", out)
    assert done.exit_code == 0
    assert f"Cleared 2 of 2 levels, with a score of {verified_score(out):,}." in done.stdout
    replay = json.loads(out.read_text())
    assert (replay["seed"], replay["startAt"], replay["actions"][-1]) == (7, 3, {"type": "endRun"})


def test_tentwood_is_flawless_and_sends_ticks():
    replay = json.loads(bot("tentwood", "--levels", 6).stdout)
    assert verified_score(replay) == 2000
    assert sum(action["type"] == "tick" for action in replay["actions"]) >= 6


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_a_level_file(tmp_path, game):
    level = GAMES[game].observe(GAMES[game].init(3))
    file = tmp_path / "level.json"
    file.write_text(json.dumps(level, indent=2), encoding="utf-8-sig", newline="\r\n")
    replay = json.loads(bot(game, "--level-file", file).stdout)
    assert replay["level"] == GAMES[game].level_of(GAMES[game].init(3))
    assert verified_score(replay) > 0


def test_it_says_so_when_the_planner_finds_nothing(tmp_path):
    level = GAMES["glowmarch"].observe(GAMES["glowmarch"].init(3))
    (tmp_path / "level.json").write_text(json.dumps({**level, "charges": {}}))
    done = bot("glowmarch", "--level-file", tmp_path / "level.json")
    assert done.exit_code == 1
    assert "The bot found no way to clear level 1." in done.stderr
    assert verified_score(json.loads(done.stdout)) == 0


def test_the_replay_goes_through_a_link_a_pipe_or_standard_output(tmp_path):
    arguments = "tentwood", "--levels", 1, "--out"
    expected = bot(*arguments, "-").stdout
    assert verified_score(json.loads(expected)) == 150
    link, pipe = tmp_path / "link", tmp_path / "pipe"
    link.symlink_to("target")
    bot(*arguments, link)
    assert (link.is_symlink(), (tmp_path / "target").read_text()) == (True, expected)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        bot(*arguments, pipe)
        assert (pipe.is_fifo(), reader.read()) == (True, expected)
    with pytest.raises(InputError, match="is a folder"):
        bot(*arguments, tmp_path)
