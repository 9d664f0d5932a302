"""A database written by release 1.0. Every later release must open it; it is never made again."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from glowwood.core.replay import Replay
from glowwood.games import get_game
from glowwood.server.leaderboard import store
from tests.server.leaderboard.runs import slower_run

SAVED = Path(__file__).parents[2] / "fixtures" / "leaderboard-1.sqlite3"
BOARDS = {
    "glowmarch": [("Moss", 8820), ("<b>Fern</b> 🌿", 5465)],
    "tentwood": [("Juniper", 2000), ("Ash", 330)],
}


@pytest.fixture
def client(fresh_client, tmp_path, set_today):
    set_today("2026-12-02")
    (tmp_path / "data").mkdir()
    shutil.copy(SAVED, tmp_path / "data" / store.FILE_NAME)
    return fresh_client


def entries(client, **query):
    rows = client.get("/ui/leaderboard/board", params=query).json()["rows"]
    return [row["entry"] for row in rows]


def test_it_has_the_first_schema():
    with closing(sqlite3.connect(f"{SAVED.as_uri()}?mode=ro", uri=True)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)


@pytest.mark.parametrize("slug", BOARDS)
def test_its_entries_are_listed_earn_their_scores_and_are_known_again(client, slug):
    listed = entries(client, game=slug)
    assert [(entry["name"], entry["score"]) for entry in listed] == BOARDS[slug]
    for entry in listed:
        replay = client.get(f"/ui/leaderboard/entry?id={entry['id']}").json()["replay"]
        assert Replay.load(replay).last_state(get_game(slug)).score == entry["score"]
        again = client.post("/ui/leaderboard/entries", json={**entry, "replay": replay})
        assert (again.json()["entry"], again.json()["isNew"]) == (entry, False)


def test_it_keeps_its_days_and_takes_new_entries(client):
    (on_the_day,) = entries(client, game="tentwood", day="2026-12-01")
    added = client.post("/ui/leaderboard/entries", json={"name": "New", "replay": slower_run(1)})
    assert (on_the_day["name"], added.json()["allTime"]["rank"]) == ("Juniper", 3)


def test_its_runs_can_now_be_entered_under_other_names(client):
    replay = client.get("/ui/leaderboard/entry?id=1").json()["replay"]
    added = client.post("/ui/leaderboard/entries", json={"name": "Twin", "replay": replay})
    assert added.json()["isNew"]


def test_migrating_keeps_every_row_and_gives_no_removed_entrys_id_away(client, tmp_path):
    def query(sql):
        with closing(sqlite3.connect(tmp_path / "data" / store.FILE_NAME)) as db, db:
            return db.execute(sql).fetchall()

    query("DELETE FROM entries WHERE id = 4")
    before = query("SELECT * FROM entries ORDER BY id")
    added = client.post("/ui/leaderboard/entries", json={"name": "New", "replay": slower_run(1)})
    assert (len(before), added.json()["entry"]["id"]) == (3, 5)
    assert query("SELECT * FROM entries ORDER BY id")[:-1] == before
    assert query("PRAGMA user_version") == [(2,)]
