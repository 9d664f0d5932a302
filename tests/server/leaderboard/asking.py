"""Asking a test client about the leaderboard."""

ENTRIES = "/ui/leaderboard/entries"
DAY, SEED = "2031-03-09", 20310309


def submit(client, replay, name="Moss"):
    return client.post(ENTRIES, json={"name": name, "replay": replay})


def board(client, **query):
    return client.get("/ui/leaderboard/board", params={"game": "tentwood", **query}).json()


def names(client, **query):
    return [row["entry"]["name"] for row in board(client, **query)["rows"]]


def watch(client, receipt):
    return client.get("/ui/leaderboard/entry", params={"id": receipt["entry"]["id"]})
