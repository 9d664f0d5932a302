"""Finding the puzzles in a text, in whichever formats they are."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import unquote

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats import fields, puzzlink, tatham
from glowwood.games.tentwood.formats.grid.clue_lists import is_labelled
from glowwood.games.tentwood.formats.grid.finding import grids_in
from glowwood.games.tentwood.formats.lines import COMMENT, FORMATS, Line, attempt, blaming
from glowwood.games.tentwood.puzzle import Puzzle

# Word processors put these in unasked. NFKC does the rest, such as three dots made into one.
TYPOGRAPHY = str.maketrans("\u2013\u2014\u201c\u201d", '--""', "\ufeff\u200b\ufe0f")
JSON_START = re.compile(r"[^\S\n]*(?=\{|\[\s*[{\]])")
# A line, and those after it that continue it as indented JSON does.
JSON_LINES = re.compile(r".*\n(?:(?:[^\S\n]+\S|[\"\]}]).*\n)*")
FIELD_NAMES = {name.lower(): name for name in Puzzle.__struct_encode_fields__}

# Parts of these look like formats that we read, and would give a wrong puzzle or a wrong cause.
SIGNATURES = {"pzprv3": "a pzprv3 file", "savefile:": "a saved game of Tatham's Puzzles"}
STATEMENT = re.compile(r"^ *(?:\w+ *= *(?:\[|.*; *$)|\w+\([\w, ]*\)\. *$).*", re.MULTILINE)


def read_puzzles(text: str) -> Iterator[Puzzle]:
    """Every puzzle in the text. Raises `InputError` on reaching one that cannot be read."""
    for found in read_each(text):
        if isinstance(found, InputError):
            raise found
        yield found


def read_each(text: str) -> Iterator[Puzzle | InputError]:
    """Each puzzle in the text, or why it cannot be read. Raises `InputError` if there is none."""
    plain = unicodedata.normalize("NFKC", text).translate(TYPOGRAPHY)
    plain = "\n".join(plain.splitlines()) + "\n"
    if name := _other_format(plain.lower()):
        raise InputError(f"found no puzzle: this looks like {name}, and we read only {FORMATS}")
    puzzles = _puzzles(plain)
    first = next(puzzles, None)
    if first is None:
        raise InputError(f"found no puzzle: expected {FORMATS}")
    yield first
    yield from puzzles


def _other_format(text: str) -> str | None:
    start = text.lstrip()
    if name := next((SIGNATURES[key] for key in SIGNATURES if start.startswith(key)), None):
        return name
    statements = sum(not is_labelled(line) for line in STATEMENT.findall(text))
    return "a solver's data" if statements > 1 else None


def _puzzles(text: str) -> Iterator[Puzzle | InputError]:
    other_lines: list[Line] = []
    at, number = 0, 1
    while at < len(text):
        end = text.index("\n", at) + 1
        line = Line(number, text[at : end - 1].lower())
        if start := JSON_START.match(text, at):
            puzzles, end = _json(text, start.end(), line)
        else:
            puzzle = attempt(_one_liner, line)
            puzzles = [] if puzzle is None else [puzzle]
        if puzzles:
            if other_lines:
                yield from grids_in(other_lines)
            yield from puzzles
            other_lines = []
        else:
            other_lines.append(line)
        at, number = end, number + text.count("\n", at, end)
    yield from grids_in(other_lines)


def _json(text: str, start: int, line: Line) -> tuple[list[Puzzle | InputError], int]:
    """An object or a list of them, on any number of lines, and where it ends."""
    try:
        data, end = json.JSONDecoder(object_pairs_hook=_object).raw_decode(text, start)
    except json.JSONDecodeError as error:
        fault = Line(error.lineno, "").error(f"this is not JSON: {error.msg}")
    except (ValueError, RecursionError):
        fault = line.error("this JSON is too deep, or has too long a number")
    else:
        items = data if isinstance(data, list) and data else [data]
        return [attempt(partial(_fields, line), item) for item in items], end
    skipped = JSON_LINES.match(text, start)
    assert skipped is not None
    return [fault], skipped.end()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {FIELD_NAMES.get(key.lower(), key): value for key, value in pairs}


def _fields(line: Line, data: object) -> Puzzle:
    with blaming(line):
        return fields.read(data)


def _one_liner(line: Line) -> Puzzle | None:
    text = unquote(" ".join(COMMENT.sub("", line.text).split())).lower()
    with blaming(line):
        if len(puzzlink.TENTS.findall(text) + tatham.START.findall(text)) > 1:
            raise InputError("put each puzzle on a line of its own")
        if puzzlink.is_url(text):
            return puzzlink.read(text)
        text = tatham.with_size(text)
        return tatham.read(text) if tatham.is_id(text) else None
