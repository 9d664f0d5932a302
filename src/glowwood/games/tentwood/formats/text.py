"""Finding the puzzles in a text, among its titles, comments and blank lines."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats import fields, grid, puzzlink, tatham
from glowwood.games.tentwood.formats.lines import Line, blaming
from glowwood.games.tentwood.puzzle import Puzzle

# Word processors put these in unasked. NFKC does the rest, such as three dots made into one.
TYPOGRAPHY = str.maketrans(
    {"\ufeff": "", "\u200b": "", "\u2013": "-", "\u2014": "-", "\u201c": '"', "\u201d": '"'}
)
COMMENT = re.compile(r"(?:^|\s)(?:#|// ).*")
RULER = re.compile(r"[ ,;|\"]*|(?=.*(?:--|==|``))[-=+|`:]+")
SIZE = re.compile(r"[0-9]{1,4} ?[x\u00d7] ?[0-9]{1,4}[ ,;]*")
# What is left of a puzzle that has lost its beginning.
DEBRIS = re.compile(r"(?:[,; ]{1,2}[0-9]{1,2}\b){4}|\" ?:|[{}]|tents/[0-9]")
JSON_START = re.compile(r"[^\S\n]*(?=\{|\[\s*[{\]])")
FIELD_NAMES = {name.lower(): name for name in Puzzle.__struct_encode_fields__}


def read_puzzles(text: str) -> Iterator[Puzzle]:
    """Every puzzle in the text, of which there must be at least one."""
    plain = unicodedata.normalize("NFKC", text).translate(TYPOGRAPHY)
    puzzles = _puzzles("\n".join(plain.splitlines()) + "\n")
    first = next(puzzles, None)
    if first is None:
        raise InputError("found no puzzle: expected a game ID, a puzz.link URL, JSON or a grid")
    yield first
    yield from puzzles


def _puzzles(text: str) -> Iterator[Puzzle]:
    grid_lines: list[Line] = []
    at, number = 0, 1
    while at < len(text):
        end = text.index("\n", at) + 1
        line = Line(number, " ".join(COMMENT.sub("", text[at:end]).lower().split()))
        if start := JSON_START.match(text, at):
            puzzles, end = _json(text, start.end(), line)
        else:
            puzzles = _one_liner(line)
        if puzzles or _is_title(line.text):
            yield from _grids(grid_lines)
            yield from puzzles
            grid_lines = []
        elif not RULER.fullmatch(line.text):
            grid_lines.append(line)
        at, number = end, number + text.count("\n", at, end)
    yield from _grids(grid_lines)


def _json(text: str, start: int, line: Line) -> tuple[list[Puzzle], int]:
    """An object or a list of them, on any number of lines, and where it ends."""
    try:
        data, end = json.JSONDecoder(object_pairs_hook=_object).raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise Line(error.lineno, "").error(f"this is not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise line.error("this JSON is too deep, or has too long a number") from None
    items = data if isinstance(data, list) and data else [data]
    with blaming(line):
        return [fields.read(item) for item in items], end


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {FIELD_NAMES.get(key.lower(), key): value for key, value in pairs}


def _one_liner(line: Line) -> list[Puzzle]:
    text = unquote(line.text).lower()
    with blaming(line):
        if len(puzzlink.TENTS.findall(text) + tatham.START.findall(text)) > 1:
            raise InputError("put each puzzle on a line of its own")
        if puzzlink.is_url(text):
            return [puzzlink.read(text)]
        if tatham.is_id(text):
            return [tatham.read(text)]
        if DEBRIS.search(text) and _is_title(text):
            raise InputError("this looks like a puzzle whose beginning is lost or mistyped")
    return []


def _is_title(text: str) -> bool:
    """Words, as against a row of a grid with a slip in it, which must not pass unnoticed."""
    letters = set(filter(str.isalpha, text)) - {grid.TREE}
    is_prose = len(letters) > 1 and text.count(grid.BLANK) < sum(map(str.isalpha, text))
    return is_prose or bool(SIZE.fullmatch(text))


def _grids(lines: list[Line]) -> list[Puzzle]:
    """Blank lines part one grid from the next, unless the lines make one grid all together."""
    if not lines:
        return []
    try:
        return [grid.read(lines)]
    except InputError:
        paragraphs: list[list[Line]] = [[lines[0]]]
        for line in lines[1:]:
            if line.number > paragraphs[-1][-1].number + 1:
                paragraphs.append([])
            paragraphs[-1].append(line)
        if min(map(len, paragraphs)) < grid.FEWEST_LINES:
            raise
        return [grid.read(paragraph) for paragraph in paragraphs]
