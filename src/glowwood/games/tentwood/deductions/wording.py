"""Cells, lines and counts in plain words. Rows and columns are numbered from 1."""

from collections.abc import Sequence

from glowwood.games.tentwood.solver.grid import Grid, indexes, singles

LONGEST_LIST = 4


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def agree(mask: int, one: str, several: str) -> str:
    return one if mask.bit_count() == 1 else several


class Words:
    def __init__(self, grid: Grid) -> None:
        self.stride = grid.stride

    def _places(self, mask: int) -> list[tuple[int, int]]:
        return [(at // self.stride + 1, at % self.stride + 1) for at in indexes(mask)]

    def at(self, mask: int) -> str:
        """Such as "row 2 column 3 and row 4 column 1"."""
        return listed([f"row {row} column {col}" for row, col in self._places(mask)])

    def the(self, noun: str, mask: int) -> str:
        """Such as "the tree at row 2 column 3", or "6 trees" when a list would be a chore."""
        if mask.bit_count() > LONGEST_LIST:
            return counted(mask.bit_count(), noun)
        return f"the {agree(mask, noun, noun + 's')} at {self.at(mask)}"

    def are_grass(self, mask: int) -> str:
        cells = self.at(mask) if mask.bit_count() <= LONGEST_LIST else self.the("cell", mask)
        return f"{cells} {agree(mask, 'is', 'are')} grass"

    def lines(self, band: int, upright: bool) -> str:
        """Such as "row 3", "columns 4 and 5" or "rows 1 to 6"."""
        numbers = self._numbers(band, upright)
        noun = "column" if upright else "row"
        if 2 < len(numbers) == int(numbers[-1]) - int(numbers[0]) + 1:
            return f"{noun}s {numbers[0]} to {numbers[-1]}"
        return f"{noun}{'s' if len(numbers) > 1 else ''} {listed(numbers)}"

    def either(self, cells: int, upright: bool) -> str:
        """Such as "column 4 or 5"."""
        return f"{'column' if upright else 'row'} {listed(self._numbers(cells, upright), 'or')}"

    def _numbers(self, cells: int, upright: bool) -> list[str]:
        return [str(number) for number in sorted({at[upright] for at in self._places(cells)})]

    def sides(self, tree: int, spots: int) -> str:
        """Such as "above it or to its left"."""
        names = {
            tree >> self.stride: "above it",
            tree >> 1: "to its left",
            tree << 1: "to its right",
            tree << self.stride: "below it",
        }
        return listed([names[spot] for spot in singles(spots)], "or")
