import json
import sqlite3
import zlib
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glowwood.core.replay import MAX_ACTIONS
from glowwood.server.leaderboard import store, throttle
from glowwood.server.leaderboard.submission import MAX_SUBMISSION_BYTES
from tests.server.leaderboard.asking import DAY, ENTRIES, SEED, board, names, submit, watch
from tests.server.leaderboard.runs import bot_run, slower_run


def test_the_database_is_made_on_first_use(fresh_client, tmp_path):
    assert not (tmp_path / "data").exists()
    assert board(fresh_client)["rows"] == []
    assert (tmp_path / "data" / store.FILE_NAME).exists()


def test_an_entry_is_on_its_own_games_board_and_leads_to_its_replay(fresh_client, game):
    run = bot_run(game.slug)
    receipt = submit(fresh_client, run).json()
    assert receipt["entry"].items() >= {"score": run["score"], "version": 1, "ladder": 1}.items()
    for other in board(fresh_client)["games"]:
        expected = ["Moss"] if other["slug"] == game.slug else []
        assert names(fresh_client, game=other["slug"]) == expected
    assert watch(fresh_client, receipt).json()["replay"] == run


def test_higher_scores_lead_and_then_earlier_entries(fresh_client):
    runs = {"early": slower_run(1), "late": slower_run(2), "best": bot_run("tentwood", levels=2)}
    ranks = [
        submit(fresh_client, run, name).json()["allTime"]["rank"] for name, run in runs.items()
    ]
    assert ranks == [1, 2, 1]
    assert names(fresh_client) == ["best", "early", "late"]
    page = board(fresh_client, offset=1, limit=1)
    assert ([row["rank"] for row in page["rows"]], page["total"]) == ([2], 3)


def test_a_forged_score_is_refused_and_leaves_no_entry(fresh_client):
    answer = submit(fresh_client, {**bot_run("tentwood"), "score": 199_000})
    assert answer.status_code == 400
    assert answer.json()["message"] == "the replay claims 199,000, but its actions score 150"
    assert names(fresh_client) == []


def test_play_through_the_api_is_never_entered(fresh_client):
    state = fresh_client.get("/api/games/tentwood/init?seed=7").json()["state"]
    for action in bot_run("tentwood")["actions"]:
        turn = {"state": state, "action": action}
        state = fresh_client.post("/api/games/tentwood/action", json=turn).json()["state"]
    assert (state["score"], names(fresh_client)) == (150, [])


class TestDays:
    def test_a_days_board_holds_its_seed_as_submitted_on_that_day(self, fresh_client, set_today):
        days = {"early": "2031-03-08", "on time": DAY, "late": "2031-03-10"}
        day_ranks = []
        for ticks, (name, day) in enumerate(days.items(), 1):
            set_today(day)
            receipt = submit(fresh_client, slower_run(ticks, SEED), name).json()
            assert receipt["seedDay"] == DAY
            day_ranks.append(receipt["onDay"] and receipt["onDay"]["rank"])
        set_today(DAY)
        submit(fresh_client, bot_run("tentwood"), "other seed")
        assert day_ranks == [None, 1, None]
        assert names(fresh_client, day="today") == ["on time"]
        set_today("2031-03-10")
        assert (names(fresh_client, day="today"), names(fresh_client, day=DAY)) == ([], ["on time"])
        assert names(fresh_client) == [*days, "other seed"]

    @pytest.mark.parametrize("submitted", [DAY, "2031-03-08", "2029-01-01"])
    def test_a_days_replays_are_hidden_until_it_is_over(self, fresh_client, set_today, submitted):
        set_today(submitted)
        entered = submit(fresh_client, slower_run(1, SEED))
        for day in (submitted, DAY):
            set_today(day)
            refused, listed = watch(fresh_client, entered.json()), board(fresh_client)
            assert refused.status_code == 403
            assert f"seed of {DAY}, so its replay is hidden" in refused.json()["message"]
            assert listed["rows"][0]["hiddenThrough"] == DAY
            assert "setMark" not in f"{entered.text}{refused.text}{listed}"
        set_today("2031-03-10")
        assert watch(fresh_client, entered.json()).json()["replay"] == slower_run(1, SEED)
        assert board(fresh_client)["rows"][0]["hiddenThrough"] is None

    @pytest.mark.parametrize("seed", [-SEED, 20311309, SEED * 100 + 1])
    def test_a_seed_that_is_no_date_is_never_hidden(self, fresh_client, set_today, seed):
        set_today(DAY)
        assert watch(fresh_client, submit(fresh_client, slower_run(1, seed)).json()).is_success


class TestNames:
    @pytest.mark.parametrize(
        "name",
        ["<img src=x onerror=alert(1)>", "'); DROP TABLE entries;--", "007", "👩‍🌾 مريم", "é" * 40],
    )
    def test_a_name_comes_back_as_it_was_typed(self, fresh_client, name):
        submit(fresh_client, bot_run("tentwood"), name)
        assert names(fresh_client) == [name]

    def test_spacing_is_tidied(self, fresh_client):
        submit(fresh_client, bot_run("tentwood"), " Old\u00a0 Moss\u3164\r\n")
        assert names(fresh_client) == ["Old Moss"]

    @pytest.mark.parametrize(
        ("name", "cause"),
        [
            ("", "visible character"),
            (" \u200b ", "visible character"),
            ("\u3164", "visible character"),
            ("\u2800\uffa0 \u115f\u1160", "visible character"),
            ("x" * 41, "at most 40"),
            ("a\0b", "U+0000"),
            ("\u202eevil", "U+202E"),
            (7, "`$.name`"),
        ],
    )
    def test_a_bad_name_is_refused(self, fresh_client, name, cause):
        answer = submit(fresh_client, bot_run("tentwood"), name)
        assert answer.status_code == 400
        assert cause in answer.json()["message"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("type"), inner),
    max_leaves=5,
)


class TestBadInput:
    @pytest.mark.parametrize(
        ("change", "cause"),
        [
            ({"game": "../chess"}, "there is no game"),
            ({"version": 2}, "unknown replay version"),
            ({"ladder": 2}, "unknown ladder"),
            ({"seed": 2**53}, "a seed must be"),
            ({"score": "150"}, "`$.score`"),
            ({"score": -(10**30)}, "its actions score 150"),
            ({"actions": {}}, "`$.actions`"),
            ({"actions": [0] * MAX_ACTIONS}, "over 10,000 of this run's actions are malformed"),
            ({"actions": [0] * (MAX_ACTIONS + 1)}, "at most 200,000 actions"),
        ],
        ids=lambda value: value if isinstance(value, str) else "",
    )
    def test_a_bad_replay_is_refused_with_its_cause(self, fresh_client, change, cause):
        answer = submit(fresh_client, {**bot_run("tentwood"), **change})
        assert answer.status_code == 400
        assert cause in answer.json()["message"]

    @pytest.mark.parametrize(
        ("body", "status", "cause"),
        [
            (b"", 400, "not JSON"),
            (b'{"name": "\\ud800", "replay": 1}', 400, "not JSON"),
            (b'{"name": "\xff", "replay": 1}', 400, "not JSON"),
            (b"[" * 100_000, 400, "nested"),
            (b"[" + b"[]," * 400_000 + b"0]", 400, "over 400,000 lists and objects"),
            (b'{"name": "Moss"}', 400, "`replay`"),
            (b" " * (MAX_SUBMISSION_BYTES + 1), 413, "over 8,388,608 bytes"),
        ],
        ids=["empty", "surrogate", "not UTF-8", "nested", "crowded", "no replay", "oversized"],
    )
    def test_a_bad_body_is_refused_with_its_cause(self, fresh_client, body, status, cause):
        answer = fresh_client.post(ENTRIES, content=body)
        assert answer.status_code == status
        assert cause in answer.json()["message"]

    @settings(max_examples=60)
    @given(st.sampled_from(["game", "seed", "level", "startAt", "actions", "score"]), JSON)
    def test_no_value_in_any_field_breaks_the_server(self, fresh_client, monkeypatch, key, value):
        monkeypatch.setattr(throttle, "admit", lambda *_: 0)
        body = json.dumps({"name": "Moss", "replay": {**bot_run("tentwood"), key: value}})
        assert fresh_client.post(ENTRIES, content=body).status_code in (200, 400)

    @pytest.mark.parametrize(
        ("path", "status"),
        [
            ("board?game=chess", 404),
            ("board?day=yesterday", 400),
            ("board?day=0001-01-01", 200),
            ("board?offset=-1", 400),
            (f"board?offset={2**64}", 400),
            ("board?limit=101", 400),
            (f"board?seed={2**53}", 400),
            (f"board?entry={2**64}", 400),
            ("entry", 400),
            ("entry?id=1", 404),
            (f"entry?id={2**63}", 400),
        ],
    )
    def test_a_bad_query_gets_a_message(self, fresh_client, path, status):
        answer = fresh_client.get(f"/ui/leaderboard/{path}")
        assert answer.status_code == status
        assert answer.is_success or answer.json()["message"]


class TestBadStorage:
    def test_a_database_from_a_later_release_is_left_alone(self, fresh_client, tmp_path):
        submit(fresh_client, slower_run(1))
        path = tmp_path / "data" / store.FILE_NAME
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99")
        before = path.read_bytes()
        answer = submit(fresh_client, slower_run(2))
        assert (answer.status_code, path.read_bytes()) == (507, before)
        assert "schema is version 99" in answer.json()["message"]

    def test_a_file_that_is_no_database_is_named(self, fresh_client, tmp_path):
        (tmp_path / "data").mkdir()
        (tmp_path / "data" / store.FILE_NAME).write_text("my notes " * 100)
        assert "leaderboard.sqlite3 cannot be used" in board(fresh_client)["message"]

    @pytest.mark.parametrize("damaged", [b"x", "text", zlib.compress(b'{"game'), 7])
    def test_a_damaged_replay_is_named_and_its_entry_stays(self, fresh_client, tmp_path, damaged):
        receipt = submit(fresh_client, slower_run(1)).json()
        with closing(sqlite3.connect(tmp_path / "data" / store.FILE_NAME)) as db, db:
            db.execute("UPDATE entries SET replay = ?", [damaged])
        answer = watch(fresh_client, receipt)
        assert (answer.status_code, names(fresh_client)) == (410, ["Moss"])
        assert answer.json()["message"] == "the stored replay of entry 1 is damaged"

    def test_a_damaged_row_is_named(self, fresh_client, tmp_path):
        submit(fresh_client, slower_run(1))
        with closing(sqlite3.connect(tmp_path / "data" / store.FILE_NAME)) as db, db:
            db.execute("UPDATE entries SET day = 'soon'")
        assert "an entry is damaged" in board(fresh_client)["message"]

    def test_a_data_folder_that_cannot_be_made_is_named(self, fresh_client, tmp_path):
        (tmp_path / "data").touch()
        assert "data folder cannot be used" in submit(fresh_client, {}).json()["message"]
