"""Who is on which board, and where."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest
from msgspec.structs import replace

from glowwood.core import versions
from glowwood.core.replay import Replay
from glowwood.server.leaderboard import boards, store
from glowwood.server.leaderboard.judge import judge
from tests.server.leaderboard.asking import DAY, SEED, board, names, submit
from tests.server.leaderboard.runs import bot_run, slower_run


def ranks(receipt):
    standings = (receipt.json()[each] for each in ("allTime", "onSeed", "onDay"))
    return [standing and standing["rank"] for standing in standings]


def test_the_same_run_under_another_name_is_entered_below_the_first(fresh_client, set_today):
    set_today(DAY)
    run = bot_run("glowmarch", SEED)
    assert ranks(submit(fresh_client, run, "Moss")) == [1, 1, 1]
    assert ranks(submit(fresh_client, run, "Fern")) == [2, 2, 2]
    assert names(fresh_client, game="glowmarch", day="today") == ["Moss", "Fern"]


def test_the_same_run_under_the_same_name_is_the_entry_that_exists(fresh_client, set_today):
    set_today(DAY)
    submit(fresh_client, slower_run(1, SEED), "Fern")
    first = submit(fresh_client, slower_run(2, SEED), "Moss").json()
    set_today("2031-03-10")
    again = submit(fresh_client, slower_run(2, SEED), " Moss ").json()
    assert (first["isNew"], first["onDay"]["rank"]) == (True, 2)
    assert again == {**first, "isNew": False}


@pytest.mark.parametrize(("field", "other"), [("seed", 8), ("ladder", 2), ("game", "glowmarch")])
def test_the_same_moves_on_other_levels_are_another_entry(tmp_path, monkeypatch, field, other):
    monkeypatch.setattr(versions, "LADDERS", (1, 2))
    run = judge(Replay.load(slower_run(1)))
    twins = [run, replace(run, replay=replace(run.replay, **{field: other}))]
    added = [store.Store(tmp_path).add("Moss", twin, date(2031, 3, 9)) for twin in twins]
    assert [(entry.id, is_new) for entry, is_new in added] == [(1, True), (2, True)]
    assert getattr(added[1][0], field) == other


def test_a_board_shows_each_names_best_and_ranks_count_names(fresh_client):
    for replay in (slower_run(1), bot_run("tentwood", levels=2), bot_run("tentwood", 8, levels=2)):
        submit(fresh_client, replay, "Moss")
    assert ranks(submit(fresh_client, slower_run(1), "Fern")) == [2, 2, None]
    worse = submit(fresh_client, slower_run(2), "Moss").json()
    assert (worse["entry"]["id"], worse["allTime"]["best"]["id"]) == (5, 2)
    page = board(fresh_client)
    assert [(row["rank"], row["entry"]["id"]) for row in page["rows"]] == [(1, 2), (2, 4)]
    assert page["total"] == 2


def test_any_seed_has_a_board_of_each_names_best_on_it(fresh_client):
    submit(fresh_client, bot_run("tentwood", 8, levels=2), "Moss")
    assert ranks(submit(fresh_client, slower_run(1, 0), "Fern")) == [2, 1, None]
    assert ranks(submit(fresh_client, slower_run(1, 0), "Moss")) == [1, 2, None]
    assert (names(fresh_client, seed=0), names(fresh_client, seed=8)) == (
        ["Fern", "Moss"],
        ["Moss"],
    )
    assert names(fresh_client, seed=-8) == []


def test_a_better_run_on_a_later_day_leaves_a_name_on_the_days_board(fresh_client, set_today):
    set_today(DAY)
    submit(fresh_client, slower_run(1, SEED), "Moss")
    set_today("2031-03-10")
    submit(fresh_client, bot_run("tentwood", SEED, levels=2), "Moss")
    pages = (board(fresh_client, day=DAY), board(fresh_client, seed=SEED))
    assert [[row["entry"]["id"] for row in each["rows"]] for each in pages] == [[1], [2]]


def test_an_entrys_link_follows_it_down_the_board(fresh_client):
    mine = submit(fresh_client, slower_run(1), "Moss").json()["entry"]["id"]
    for name in ("Ash", "Elm"):
        submit(fresh_client, bot_run("tentwood", levels=2), name)
    page = board(fresh_client, entry=mine, limit=2)
    assert (page["offset"], page["standing"]["rank"], page["standing"]["best"]["id"]) == (
        2,
        3,
        mine,
    )
    assert [row["entry"]["id"] for row in page["rows"]] == [mine]
    assert board(fresh_client, entry=mine, limit=3)["offset"] == 0
    assert board(fresh_client, entry=99)["wanted"] is None


class TestLadders:
    @pytest.fixture
    def client(self, fresh_client, set_today, monkeypatch, tmp_path):
        """Old and Both played on ladder 1. Since then New and Both have played on a ladder 2."""
        set_today(DAY)
        for name in ("Old", "Both"):
            submit(fresh_client, slower_run(1, SEED), name)
        for name in ("New", "Both"):
            submit(fresh_client, bot_run("tentwood", levels=2), name)
        with closing(sqlite3.connect(tmp_path / "data" / store.FILE_NAME)) as db, db:
            db.execute("UPDATE entries SET ladder = 2 WHERE seed = 7")
        monkeypatch.setattr(versions, "LADDERS", (1, 2))
        monkeypatch.setattr(boards, "LADDER", 2)
        return fresh_client

    def test_each_ladder_has_its_own_all_time_board(self, client):
        assert (names(client), board(client)["ladders"]) == (["New", "Both"], [2, 1])
        assert names(client, ladder=1) == ["Old", "Both"]

    def test_a_past_day_and_an_old_link_open_on_their_own_ladder(self, client):
        assert names(client, day=DAY) == names(client, entry=1) == ["Old", "Both"]

    def test_a_run_is_ranked_on_its_own_ladder(self, client):
        assert ranks(submit(client, bot_run("tentwood", 8, levels=2), "Late")) == [1, 1, None]
