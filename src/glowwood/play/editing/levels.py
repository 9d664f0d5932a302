"""Levels on their way into and out of an editor: links, files, seeds and packs."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from glowwood.core import level_link
from glowwood.core.errors import InputError
from glowwood.core.game import Game
from glowwood.core.level_link import LinkedLevel
from glowwood.core.pack import Label, read_pack
from glowwood.games import get_game
from glowwood.play.daily import refuse_practice

# A browser keeps drafts in a few megabytes, and a worksheet is printed on paper.
MAX_LEVELS = 200
LINK_MARK = "#level="
# Text that is copied from a chat may come between two of these lines.
CODE_FENCE = re.compile(r"^```\w*", re.MULTILINE)

Level = dict[str, Any]


class Titled(msgspec.Struct, frozen=True, kw_only=True):
    title: Label = ""
    author: Label = ""
    level: Level


class Link(msgspec.Struct, frozen=True):
    game: str
    link: str


class Text(msgspec.Struct, frozen=True):
    """What was pasted, or the contents of a file."""

    text: str


class SeedLevel(msgspec.Struct, frozen=True):
    today: int
    game: str
    seed: int
    number: int


class Drafts(msgspec.Struct, frozen=True):
    game: str
    name: Label
    levels: Annotated[list[Titled], Meta(max_length=MAX_LEVELS)]


def write_link(linked: LinkedLevel) -> str:
    get_game(linked.game)
    return level_link.write_code(linked)


def read_link(request: Link) -> Titled:
    linked, game = level_link.read_code(request.link), get_game(request.game)
    if linked.game != game.slug:
        raise InputError(f"this link holds a level of {linked.game[:40]!r}, not of {game.name}")
    return Titled(title=linked.title, author=linked.author, level=linked.level)


def seed_level(request: SeedLevel) -> Titled:
    refuse_practice(request.seed, request.today)
    game = get_game(request.game)
    state = game.init(request.seed, start_at=request.number)
    title = f"{game.level_name} {request.number} of seed {request.seed}"
    return Titled(title=title, level=game.level_of(state))


def levels_in(
    game: Game[Any, Any, Any],
    text: str,
    well_formed: Callable[[object], Level],
    untitled: Callable[[str], Iterable[Level]] | None = None,
) -> list[Titled]:
    """The levels in links or a pack, or those that `untitled` reads in any other text."""
    # Not stripped: a spreadsheet's empty corner is a leading tab.
    text = CODE_FENCE.sub("", text.removeprefix("\ufeff"))
    if not text.strip():
        raise InputError("there is nothing here to read")
    if LINK_MARK in text and not text.lstrip().startswith(("{", "[")):
        links = (Link(game.slug, LINK_MARK + code) for code in text.split(LINK_MARK)[1:])
        found = [replace(one, level=well_formed(one.level)) for one in map(read_link, links)]
    elif untitled and '"level' not in text:
        found = [Titled(level=level) for level in untitled(text)]
    else:
        found = [
            Titled(title=entry.title or "", author=entry.author or "", level=entry.level)
            for entry in read_pack(game, text).whole().levels
        ]
    if len(found) > MAX_LEVELS:
        raise InputError(f"this holds {len(found):,} levels, and {MAX_LEVELS} is the most to open")
    return found


def write_pack(drafts: Drafts) -> dict[str, Any]:
    """The drafts as a pack, whose ids count from 1. Each must be playable."""
    entries = [
        {"title": draft.title or None, "author": draft.author or None, "level": draft.level}
        for draft in drafts.levels
    ]
    reading = read_pack(get_game(drafts.game), entries, drafts.name)
    for fault in reading.faults:
        title = drafts.levels[int(fault.id) - 1].title or f"level {fault.id}"
        raise InputError(f"“{title}” cannot go in a pack yet: {fault.cause}")
    return reading.pack.dump()
