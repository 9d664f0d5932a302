"""What the leaderboard's pages show. It runs in a worker, since a database can keep it waiting."""

from datetime import date
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER
from glowwood.games import GAMES, AnyGame, get_game
from glowwood.play.daily import is_reserved
from glowwood.play.ranked import ranking_of
from glowwood.server.leaderboard.store import Board, Entry, Store
from glowwood.server.today import day_of, seed_of

Natural = Annotated[int, Meta(ge=0, le=MAX_SAFE_INTEGER)]
Seed = Annotated[int, Meta(ge=-MAX_SAFE_INTEGER, le=MAX_SAFE_INTEGER)]


class BoardQuery(msgspec.Struct):
    """With an `entry`, the page that holds that entry's name is given, whatever the `offset`."""

    game: str | None = None
    day: str | None = None
    seed: Seed | None = None
    ladder: Natural | None = None
    entry: Natural | None = None
    offset: Natural = 0
    limit: Annotated[int, Meta(ge=1, le=100)] = 100


class EntryQuery(msgspec.Struct):
    id: Natural


class NoEntryError(InputError):
    """An entry that was never made, or was removed."""


class HiddenReplayError(InputError):
    """A replay that would give away the levels of a day that is not over."""


def board_page(store: Store, query: BoardQuery, today: date) -> dict[str, Any]:
    ranked_games = [game for game in GAMES.values() if game.ranking]
    game = ranked_games[0] if query.game is None else get_game(query.game)
    day = _read_day(query.day, today)
    board = Board(game.slug, LADDER, seed_of(day) if day else query.seed, day)
    ladders = store.ladders(board)
    wanted = None if query.entry is None else store.entry(query.entry)
    # A board that only an older ladder has entries on, such as a past day's, opens on that ladder.
    ladder = wanted.ladder if wanted else query.ladder or max(ladders, default=LADDER)
    board = replace(board, ladder=ladder)
    standing = store.standing(board, wanted.name) if wanted else None
    offset = (standing.rank - 1) // query.limit * query.limit if standing else query.offset
    entries, total = store.page(board, offset, query.limit)
    return {
        "game": _about(game),
        "games": [_about(other) for other in ranked_games],
        "today": today,
        "day": day,
        "seed": board.seed,
        "ladder": ladder,
        "ladders": sorted({*ladders, ladder}, reverse=True),
        "wanted": wanted,
        "standing": standing,
        "offset": offset,
        "total": total,
        "rows": [
            {"rank": rank, "entry": entry, "hiddenThrough": _hidden_through(entry, today)}
            for rank, entry in enumerate(entries, offset + 1)
        ],
    }


def entry_with_replay(store: Store, query: EntryQuery, today: date) -> bytes:
    entry = store.entry(query.id)
    if entry is None:
        raise NoEntryError(f"the leaderboard has no entry {query.id}")
    if day := _hidden_through(entry, today):
        raise HiddenReplayError(
            f"this run is on the seed of {day}, so its replay is hidden until that day ends, UTC"
        )
    return msgspec.json.encode({"entry": entry, "replay": msgspec.Raw(store.replay(entry))})


def _hidden_through(entry: Entry, today: date) -> date | None:
    """The last day on which an entry's replay is hidden, or `None` if it may be seen."""
    return day_of(entry.seed) if is_reserved(entry.seed, seed_of(today)) else None


def _read_day(text: str | None, today: date) -> date | None:
    if text is None:
        return None
    try:
        return today if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise InputError('a day is "today" or a date such as 2027-01-31') from None


def _about(game: AnyGame) -> dict[str, str]:
    words = {"levelName": game.level_name, "rankedBy": ranking_of(game).ranked_by}
    return {"slug": game.slug, "name": game.name, **words}
