"""Packs: lists of levels that are each played on their own."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec

from glowwood.core.data import check_range, convert, parse_json, plain
from glowwood.core.errors import InputError
from glowwood.core.game import Game
from glowwood.core.grading import GRADES
from glowwood.core.replay import Replay
from glowwood.core.versions import LADDER, VERSION, check_versions

MAX_PACK_LEVELS = 100_000
# Every level of a pack is played on this seed, which matters only to the levels that follow it.
PACK_SEED = 0
FAULTS_SHOWN = 10

Label = Annotated[str, msgspec.Meta(max_length=200)]
Paragraph = Annotated[str, msgspec.Meta(max_length=2000)]


class PackLevel(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A level and what is said about it. Only `level` is ever shown to an agent."""

    id: Label
    grade: int | None = None
    title: Label | None = None
    author: Label | None = None
    # The title of a chapter of the pack.
    chapter: Label | None = None
    tricks: tuple[Label, ...] = ()
    # The first hint: what to think about, short of a move.
    idea: Paragraph | None = None
    par: int | None = None
    level: Any


class Chapter(msgspec.Struct, frozen=True):
    title: Label
    lesson: Paragraph = ""


class Pack(msgspec.Struct, frozen=True, kw_only=True):
    """Levels of one game, each with an id of its own. It holds no solutions."""

    version: int = VERSION
    game: str
    name: Label = ""
    chapters: tuple[Chapter, ...] = ()
    levels: tuple[PackLevel, ...]

    def dump(self) -> dict[str, Any]:
        """The pack as plain JSON data."""
        data = plain(self)
        if not self.chapters:
            del data["chapters"]
        return data


class Fault(msgspec.Struct, frozen=True):
    """Why one level of a file cannot be played."""

    id: str
    cause: str

    def __str__(self) -> str:
        return f"level {self.id!r}: {self.cause}"


class Reading(msgspec.Struct, frozen=True):
    """The sound levels of a file, and the faults of the others."""

    pack: Pack
    faults: tuple[Fault, ...] = ()

    def whole(self) -> Pack:
        """The pack, if it has no fault. Otherwise raises `InputError`, which lists them."""
        if not self.faults:
            return self.pack
        causes = [str(fault) for fault in self.faults[:FAULTS_SHOWN]]
        if more := len(self.faults) - len(causes):
            causes.append(f"and {more:,} more levels")
        raise InputError("; ".join(causes))


class _Head(msgspec.Struct, kw_only=True):
    version: int = VERSION
    game: str
    name: Label | None = None
    chapters: tuple[Chapter, ...] = ()
    levels: list[Any]


def read_pack(game: Game[Any, Any, Any], source: object, name: str = "") -> Reading:
    """The levels in a file's text or in plain data: a pack, one level, or a list of levels."""
    if isinstance(source, str):
        source = _parse(game, source)
    if isinstance(source, dict) and "levels" in source:
        head = convert(source, _Head, "pack")
    else:
        items = source if isinstance(source, list) else [source]
        head = _Head(game=game.slug, levels=[_as_entry(item) for item in items])
    check_versions(head.version, LADDER, "pack")
    if head.game != game.slug:
        raise InputError(f"this pack is for {head.game[:40]!r}, not for {game.slug}")
    check_range("the number of levels in a pack", len(head.levels), 1, MAX_PACK_LEVELS)
    levels, faults = _read_levels(game, head.levels)
    pack = Pack(game=game.slug, name=head.name or name, chapters=head.chapters, levels=levels)
    return Reading(pack, faults)


def proof_of(game: Game[Any, Any, Any], level: object, actions: Iterable[object]) -> Replay | None:
    """The replay of the actions up to the one that clears the level, or `None` if none does."""
    state, played = game.init(PACK_SEED, level=level), []
    seen = game.observe(state)
    for action in actions:
        state = game.step(state, action)
        played.append(action)
        before, seen = seen, game.observe(state)
        if outcome := game.episode_rules.outcome(before, seen):
            if outcome == "skipped":
                return None
            return Replay(
                game=game.slug, seed=PACK_SEED, level=level, actions=played, score=state.score
            )
    return None


def _parse(game: Game[Any, Any, Any], text: str) -> object:
    try:
        return parse_json(text, "the pack")
    except InputError:
        # A pack with a slip in its JSON must not be taken for a file of levels in another format.
        levels = None if '"levels"' in text else game.levels_in_text(text)
        if levels is None:
            raise
        return levels


def _as_entry(item: object) -> object:
    is_entry = isinstance(item, InputError) or (isinstance(item, dict) and "level" in item)
    return item if is_entry else {"level": item}


def _read_levels(
    game: Game[Any, Any, Any], entries: list[Any]
) -> tuple[tuple[PackLevel, ...], tuple[Fault, ...]]:
    levels: dict[str, PackLevel] = {}
    faults = []
    for number, entry in enumerate(entries, 1):
        given = entry.get("id") if isinstance(entry, dict) else None
        level_id = str(number if given in (None, "") else given)
        try:
            if level_id in levels:
                raise InputError("an earlier level has the same id")
            levels[level_id] = _read_level(game, entry, level_id)
        except InputError as error:
            faults.append(Fault(level_id[:200], str(error).removeprefix("bad level: ")))
    return tuple(levels.values()), tuple(faults)


def _read_level(game: Game[Any, Any, Any], entry: object, level_id: str) -> PackLevel:
    if isinstance(entry, InputError):
        raise entry
    if not isinstance(entry, dict) or entry.get("level") is None:
        raise InputError('each of a pack\'s "levels" is an object with a "level" in it')
    read = convert(entry | {"id": level_id}, PackLevel, "level")
    if read.grade is not None:
        check_range("the grade", read.grade, GRADES[0], GRADES[-1])
    level = game.level_of(game.init(PACK_SEED, level=read.level))
    return msgspec.structs.replace(read, level=level)
