"""What a grid is written with: numbers for clues, one mark for trees and one for blanks."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from glowwood.core.errors import InputError

TREE, BLANK = "t", "."
NO_CLUE = ("?", "-", "_")
TOKEN = re.compile(r"[0-9]+|[^\s,;|\"]")
MARK = re.compile(r"[^0-9\s,;|\"?]")
NUMBER = re.compile(r"[0-9]+")


class Marks(NamedTuple):
    tree: str = TREE
    blank: str = BLANK

    def is_clue(self, token: str) -> bool:
        return token not in self and (token in NO_CLUE or bool(NUMBER.fullmatch(token)))

    def is_word(self, text: str) -> bool:
        """One strange letter may be a slip in a row, which must not pass for a title."""
        return len(set(filter(str.isalpha, text)) - {*self, TREE}) > 1

    def tree_columns(self, cells: Sequence[str], width: int) -> list[int]:
        if self.is_word("".join(cells)):
            raise InputError("this row has words in it: remove them, or put // before a note")
        if strange := [cell for cell in cells if cell not in self]:
            raise InputError(
                f"{strange[0][:20]!r} is not a cell: "
                f"this grid has {self.tree.upper()!r} for a tree and {self.blank!r} for a blank"
            )
        if len(cells) != width:
            raise InputError(f"this row has {len(cells)} cells, and the others have {width}")
        return [col for col, cell in enumerate(cells) if cell == self.tree]

    def clue(self, token: str, length: int) -> int | None:
        if token in ("", BLANK, self.blank, *NO_CLUE):
            return None
        if not NUMBER.fullmatch(token) or len(token) > 4 or int(token) > length:
            raise InputError(f"{token[:20]!r} is not a clue: write 0 to {length}, or ? for none")
        return int(token)


def find_marks(texts: Sequence[str]) -> Marks | None:
    """The two marks of the lines that have no words, if neither is a digit.

    A puzzle with a solution is mostly blank, so the rarer mark is the tree.
    """
    texts = [text for text in texts if len(set(filter(str.isalpha, text))) <= len(Marks())]
    counts = _count(texts)
    has_tree = counts.pop(TREE, 0)
    if not counts:
        return None
    blank, most = counts.most_common(1)[0]
    if has_tree:
        # On a small grid, dashes for missing clues can outnumber the dots.
        return Marks(TREE, BLANK if 2 * counts[BLANK] >= most else blank)
    others = _count(text for text in texts if blank in text)
    del others[blank]
    tree = next((mark for mark, _ in others.most_common() if mark not in NO_CLUE), None)
    return None if tree is None else Marks(tree, blank)


def _count(texts: Iterable[str]) -> Counter[str]:
    return Counter(MARK.findall("".join(texts)))


def clue_tokens(text: str) -> list[str]:
    """The clues of a line of them. With nothing between them, they have one digit each."""
    unbroken = re.fullmatch(r"[^\s,;]+", text.strip('|,; "'))
    tokens = TOKEN.findall(text)
    return list("".join(tokens)) if unbroken and "|" not in unbroken[0] else tokens
