"""Finding the grids among titles, comments and rules. No line that could be a row is dropped."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats import grid
from glowwood.games.tentwood.formats.grid.clue_lists import is_labelled, split_label
from glowwood.games.tentwood.formats.grid.marks import MARK, NUMBER, TOKEN, TREE, Marks, find_marks
from glowwood.games.tentwood.formats.grid.spreadsheet import WHOLE_FLOAT, cells_of
from glowwood.games.tentwood.formats.lines import COMMENT, Line, attempt
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.search import totals_fault

SLASH_COMMENT = re.compile(r"(?:^|\s)// .*")
FILLER = re.compile(r"[\s,;|\"]*|(?=.*(?:--|==|``))[-=+|`:\s,;]+")
SIZE = r"[0-9]{1,4} ?[x\u00d7] ?[0-9]{1,4}"
DATE = r"(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d"
WORDLESS_TITLE = re.compile(rf"[\s,;\"]*(?:{SIZE}|(?:{DATE})(?:[ t][0-9:]+)?)[\s,;\"]*")
# This heads one part of a puzzle, where a title would start the next puzzle.
PART_HEADING = re.compile(r"\s*(?:grid|trees|board|map|field|clues) ?:[\s,;]*")
# What is left of a game ID, a URL or JSON that has lost its beginning.
FRAGMENT = re.compile(r"(?:[,;\s]{1,2}[0-9]{1,2}\b){4}|\" ?:|[{}]|tents/[0-9]")


def grids_in(lines: Sequence[Line]) -> Iterator[Puzzle | InputError]:
    """Each grid in the lines, or why it cannot be read."""
    lines = [line._replace(text=WHOLE_FLOAT.sub(r"\1", line.text)) for line in lines]
    marks = _usual_marks(lines)
    comment = SLASH_COMMENT if "#" in marks else COMMENT
    lines = _tidied([line._replace(text=comment.sub("", line.text)) for line in lines])
    solid = [line for line in lines if not line.is_filler]
    titles = {
        line.number
        for at, line in enumerate(solid)
        if _is_title(line.text, marks)
        and not any(_is_like_row(line, other, marks) for other in solid[max(at - 1, 0) : at + 2])
    }
    for are_titles, group in groupby(lines, lambda line: line.number in titles):
        if not are_titles:
            yield from _grids(list(group))
            continue
        for title in group:
            if FRAGMENT.search(title.text):
                yield title.error("this looks like a puzzle whose beginning is lost or mistyped")


def _usual_marks(lines: Sequence[Line]) -> Marks:
    """The marks of any grids among these lines. A `#` is a comment, unless a grid needs it."""
    texts = [line.text for line in lines if not WORDLESS_TITLE.fullmatch(line.text)]
    if any(map(_has_only_clues, texts)):
        for comment in (COMMENT, SLASH_COMMENT):
            bare = [comment.sub("", text) for text in texts]
            if marks := find_marks([text for text in bare if not FILLER.fullmatch(text)]):
                return marks
    return Marks()


def _has_only_clues(text: str) -> bool:
    text = COMMENT.sub("", text)
    return is_labelled(text) or bool(NUMBER.search(text) and not any(map(str.isalpha, text)))


def _tidied(lines: Sequence[Line]) -> list[Line]:
    """Leave out blank lines, flag fillers, and join a list to a label on the line above."""
    tidy: list[Line] = []
    for number, text, _ in lines:
        if (not text.strip() and text.count("\t") < 2) or PART_HEADING.fullmatch(text):
            continue
        above = tidy[-1].text if tidy else ""
        if above.rstrip().endswith(":") and split_label(above) and is_labelled(above + text):
            tidy[-1] = Line(number, above + text)
        else:
            tidy.append(Line(number, text.strip(" "), bool(FILLER.fullmatch(text))))
    return tidy


def _is_title(text: str, marks: Marks) -> bool:
    return bool(WORDLESS_TITLE.fullmatch(text)) or (marks.is_word(text) and not is_labelled(text))


def _is_like_row(line: Line, row: Line, marks: Marks) -> bool:
    """Whether a line with words in it also has the makings of the row next to it."""
    if WORDLESS_TITLE.fullmatch(line.text) or marks.is_word(row.text):
        return False
    if len(NUMBER.findall(row.text)) > 2:
        return False
    if cells_of(row.text).count("") > len(MARK.findall(row.text)):
        cells = cells_of(line.text)
        starts = (cell.partition(" ")[0] for cell in cells)
        return len(cells) > 2 and any(s in (*marks, TREE) or s.isdigit() for s in starts)
    # A row with no number may have a blank in its clue's place.
    width = sum(map(row.text.count, marks)) - (not NUMBER.search(row.text))
    runs = groupby(TOKEN.findall(line.text), marks.__contains__)
    return width > 1 and any(are_marks and len(list(run)) >= width for are_marks, run in runs)


def _grids(lines: list[Line]) -> list[Puzzle | InputError]:
    """Blank lines part one grid from the next, unless the lines make one grid all together."""
    solid = [line for line in lines if not line.is_filler]
    if not solid:
        return []
    whole = attempt(grid.read, lines)
    if isinstance(whole, Puzzle):
        return [whole]
    paragraphs = _paragraphs(lines)
    if len(paragraphs) == 1 or min(map(len, paragraphs)) < grid.FEWEST_LINES:
        return [whole]
    parts = [attempt(grid.read, paragraph) for paragraph in paragraphs]
    # With no blank line and no sound puzzle, what parts them is a grid's own empty row.
    is_unbroken = lines[-1].number - lines[0].number < len(lines)
    if is_unbroken and all(isinstance(part, InputError) or totals_fault(part) for part in parts):
        return [whole]
    return parts


def _paragraphs(lines: Sequence[Line]) -> list[list[Line]]:
    """The runs of lines between blank lines and a spreadsheet's empty rows."""
    written = [line for line in lines if any(cells_of(line.text))]
    runs = groupby(enumerate(written), lambda pair: pair[1].number - pair[0])
    paragraphs = [[line for _, line in run] for _, run in runs]
    return [lines for lines in paragraphs if not all(line.is_filler for line in lines)]
