"""Grids whose clues stand apart from them, as a list for the rows and a list for the columns."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from glowwood.games.tentwood.formats.grid.marks import NUMBER, TOKEN, Marks, clue_tokens
from glowwood.games.tentwood.formats.lines import Line, blaming
from glowwood.games.tentwood.puzzle import Puzzle, check_shape

ROW, COLUMN = "row", "column"
LABELLED = re.compile(
    r"\"?(?P<label>[a-z][a-z_ ]{0,40}+)(?:\([a-z ]{1,30}\))?[\s\":=,;]*+[\[(]?"
    r"(?P<clues>[-0-9?_\s,;|\"]*+)[\])]?[\s,;.]*"
)
LABELS = {
    ROW: re.compile(r"(?<![a-z])row(?:s|clues|sums|counts)?(?![a-z])"),
    COLUMN: re.compile(r"(?<![a-z])col(?:umn)?(?:s|clues|sums|counts)?(?![a-z])"),
}


def split_label(text: str) -> tuple[str, str] | None:
    """`ROW` or `COLUMN`, and the rest of the line, if it starts with a label such as `per row:`."""
    found = LABELLED.fullmatch(text.strip())
    kinds = [kind for kind, word in LABELS.items() if found and word.search(found["label"])]
    return (kinds[0], found["clues"]) if found and len(kinds) == 1 else None


def is_labelled(text: str) -> bool:
    """Whether it is a labelled list. `rows: 12` and `Column 3, 2027` are titles."""
    parts = split_label(text)
    sizes = [len(token) for token in TOKEN.findall(parts[1])] if parts else []
    return sizes[0] > 2 and ":" in text if len(sizes) == 1 else 0 < max(sizes, default=0) <= 2


def take_labelled(lines: Sequence[Line]) -> tuple[dict[str, Line], list[Line]]:
    """The labelled lists, without their labels, and the other lines."""
    lists: dict[str, Line] = {}
    others = []
    for line in lines:
        if not (parts := split_label(line.text)):
            others.append(line)
        elif parts[0] in lists:
            raise line.error(f"line {lists[parts[0]].number} already gave the {parts[0]} clues")
        else:
            lists[parts[0]] = Line(line.number, parts[1])
    return lists, others


def readings(lines: Sequence[Line], labelled: Mapping[str, Line], marks: Marks) -> list[Puzzle]:
    """Each puzzle that the lines may mean. There is none if the clues are in the margins."""
    lists = [line for line in lines if _is_list(line, marks)]
    rows = [line for line in lines if not _is_list(line, marks)]
    if ROW not in labelled:
        repeated = lists == [lines[0], lines[-1]] and lists[0].text == lists[1].text
        if repeated or len(lists) + len(labelled) < 2 or any(NUMBER.search(r.text) for r in rows):
            return []
    given = [*labelled.values(), *lists]
    if len(given) != 2:
        raise given[-1].error(
            f"a grid takes two lists of clues, for its rows and its columns, not {len(given)}"
        )
    width = Counter(len(TOKEN.findall(row.text)) for row in rows).most_common(1)[0][0]
    rows = [row for row in rows if not row.is_filler or len(TOKEN.findall(row.text)) == width]
    trees = []
    for index, row in enumerate(rows):
        with blaming(row):
            trees += [index * width + c for c in marks.tree_columns(TOKEN.findall(row.text), width)]

    lengths = [len(clue_tokens(line.text)) for line in given]
    orders = [
        (given[first], given[1 - first])
        for first in (0, 1)
        if (lengths[first], lengths[1 - first]) == (len(rows), width)
        and labelled.get(ROW, given[first]) == given[first]
        and labelled.get(COLUMN) != given[first]
    ]
    if not orders:
        raise given[0].error(
            f"the grid has {len(rows)} rows and {width} columns, which lists of {lengths[0]} and "
            f"{lengths[1]} clues do not fit{' as labelled' if labelled else ''}"
        )
    puzzles = [
        Puzzle(
            len(rows),
            width,
            tuple(trees),
            _clues(side, width, marks),
            _clues(top, len(rows), marks),
        )
        for side, top in orders
    ]
    with blaming(rows[0]):
        check_shape(puzzles[0])
    return puzzles


def _is_list(line: Line, marks: Marks) -> bool:
    numbers = len(NUMBER.findall(line.text))
    return marks.tree not in line.text and numbers > (marks.blank in line.text)


def _clues(line: Line, length: int, marks: Marks) -> tuple[int | None, ...]:
    with blaming(line):
        return tuple(marks.clue(token, length) for token in clue_tokens(line.text))
