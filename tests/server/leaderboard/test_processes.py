"""The leaderboard with real processes: killed, sharing a database, and kept busy."""

import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import count
from queue import Queue

import httpx
import psutil

from glowwood.server.leaderboard import store, throttle
from glowwood.server.leaderboard.database import transaction
from glowwood.server.leaderboard.store import Board, Store
from glowwood.server.pool import PROCESSES
from tests.server.leaderboard.runs import slower_run
from tests.serving import serve

PATIENCE = 120
# Adds entries as fast as it can, each too large for one page, and prints those acknowledged.
WRITER = """
import datetime, os, pathlib, sys
from glowwood.core.replay import Replay
from glowwood.server.leaderboard.judge import RankedRun
from glowwood.server.leaderboard.store import Store

store = Store(pathlib.Path(sys.argv[1]))
print("ready", flush=True)
sys.stdin.readline()
for _ in range(int(sys.argv[2])):
    name = os.urandom(8).hex()
    replay = Replay(game="tentwood", seed=7, actions=[name, os.urandom(9000).hex()], score=1)
    store.add(name, RankedRun(replay, 1, name, False), datetime.date.today())
    print(name, flush=True)
"""


def start_writers(stack, folder, writers, entries):
    """Processes that are let go together, once all are ready."""
    line = [sys.executable, "-c", WRITER, folder, str(entries)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    started = [stack.enter_context(subprocess.Popen(line, **pipes)) for _ in range(writers)]
    for writer in started:
        stack.callback(writer.kill)
        assert writer.stdout.readline() == "ready\n"
    for writer in started:
        writer.stdin.close()
    return started


def stored_names(folder):
    entries, _ = Store(folder).page(Board("tentwood"), 0, 10_000)
    with closing(sqlite3.connect(folder / store.FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert all(Store(folder).replay(entry).endswith(b"}") for entry in entries)
    return {entry.name for entry in entries}


def submit(http, url, ticks):
    entry = {"name": str(ticks), "replay": slower_run(ticks)}
    return http.post(f"{url}/ui/leaderboard/entries", json=entry, timeout=PATIENCE)


def test_a_kill_in_the_middle_of_a_write_loses_no_acknowledged_entry(tmp_path):
    journal = tmp_path / f"{store.FILE_NAME}-journal"
    with ExitStack() as stack:
        (writer,) = start_writers(stack, tmp_path, 1, 10_000)
        acknowledged = [writer.stdout.readline().strip() for _ in range(5)]
        # The journal exists only during a write. Freeze the writer until it is caught in one.
        process = psutil.Process(writer.pid)
        while True:
            process.suspend()
            while process.status() != psutil.STATUS_STOPPED:
                assert writer.poll() is None
                time.sleep(0.001)
            if journal.exists():
                break
            process.resume()
            time.sleep(0.001)
        writer.kill()
        acknowledged += writer.stdout.read().split()
    assert journal.exists()
    with ExitStack() as stack:
        acknowledged += start_writers(stack, tmp_path, 1, 3)[0].stdout.read().split()
    assert stored_names(tmp_path) == set(acknowledged)


def test_processes_that_create_and_fill_a_database_together_lose_nothing(tmp_path):
    with ExitStack() as stack:
        writers = start_writers(stack, tmp_path, 3, 20)
        acknowledged = {name for writer in writers for name in writer.stdout.read().split()}
    assert len(acknowledged) == 60
    assert stored_names(tmp_path) == acknowledged


def test_a_server_killed_during_submissions_keeps_all_that_it_acknowledged(tmp_path):
    acknowledged, numbers = Queue(), count(1)

    def keep_submitting(url):
        with suppress(httpx.TransportError):
            while (answer := submit(http, url, next(numbers))).is_success:
                acknowledged.put(answer.json()["entry"]["name"])

    with httpx.Client() as http, serve("--data", tmp_path) as server, ThreadPoolExecutor() as pool:
        submitters = [pool.submit(keep_submitting, server.url) for _ in range(3)]
        names = {acknowledged.get(timeout=PATIENCE) for _ in range(10)}
        for process in [server.process, *psutil.Process(server.process.pid).children()]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        for submitter in submitters:
            submitter.result()
    assert stored_names(tmp_path) >= names | set(acknowledged.queue)


def test_two_workers_share_the_entries_the_duplicates_and_the_rate_limit(tmp_path):
    runs = throttle.MAX_SUBMISSIONS // 2
    with (
        httpx.Client() as http,
        serve("--data", tmp_path) as one,
        serve("--data", tmp_path) as other,
        ThreadPoolExecutor(4) as pool,
    ):
        # Each run goes to both at once. Had a minute passed, the limit would rightly not bind.
        sent = [(http, each.url, ticks + 1) for ticks in range(runs) for each in (one, other)]
        began = time.time()
        answers = list(pool.map(submit, *zip(*sent, strict=True)))
        too_many = submit(http, one.url, 1)
        in_one_window = time.time() - began < throttle.WINDOW_SECONDS
    assert sorted(answer.json()["isNew"] for answer in answers) == [False] * runs + [True] * runs
    assert stored_names(tmp_path) == {str(ticks + 1) for ticks in range(runs)}
    if in_one_window:
        assert too_many.status_code == 429
        assert 0 < int(too_many.headers["retry-after"]) <= throttle.WINDOW_SECONDS


def admitted(folder):
    with transaction(folder / throttle.FILE_NAME, throttle.MIGRATIONS) as db:
        return db.execute("SELECT count(*) FROM attempts").fetchone()[0]


def test_stuck_submissions_hold_up_no_other_request(tmp_path):
    Store(tmp_path).page(Board("tentwood"), 0, 1)
    with (
        httpx.Client(timeout=PATIENCE) as http,
        serve("--data", tmp_path) as server,
        ThreadPoolExecutor() as pool,
        closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db,
    ):
        http.get(f"{server.url}/api/games/tentwood/init?seed=7")
        # While this lock is held no submission can finish.
        db.execute("BEGIN IMMEDIATE")
        stuck = [pool.submit(submit, http, server.url, n + 1) for n in range(PROCESSES + 1)]
        while admitted(tmp_path) < len(stuck):
            assert not any(submission.done() for submission in stuck)
            time.sleep(0.02)
        for path in ("/api/games/tentwood/init?seed=8", "/ui/leaderboard/board"):
            assert http.get(server.url + path).is_success
        assert not any(submission.done() for submission in stuck)
        db.rollback()
        assert [submission.result().json().get("message") for submission in stuck] == [None] * len(
            stuck
        )


def test_a_locked_database_does_not_hold_up_a_stop(tmp_path):
    Store(tmp_path).page(Board("tentwood"), 0, 1)
    quick_stop = "import glowwood.server.run as run; run.SHUTDOWN_SECONDS = 1"
    command = [sys.executable, "-c", f"{quick_stop}; from glowwood.cli import main; main()"]
    with (
        httpx.Client() as http,
        serve("--data", tmp_path, command=command, stderr=subprocess.DEVNULL) as server,
        ThreadPoolExecutor() as pool,
        closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db,
    ):
        db.execute("BEGIN EXCLUSIVE")
        stuck = pool.submit(submit, http, server.url, 1)
        while not admitted(tmp_path):
            time.sleep(0.02)
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert "the server is stopping" in stuck.result().json()["message"]
