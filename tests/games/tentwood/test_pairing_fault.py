from itertools import combinations

from glowwood.games.tentwood import camps
from glowwood.games.tentwood.deductions import Unpaired, unpaired
from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.search import solutions


def test_a_tree_with_no_tent_is_named_once_the_clues_are_met():
    assert unpaired(camps.generate(8, 1), [5, 9, 16, 18]) == Unpaired(
        trees=(3,),
        tents=(16, 18),
        sentence="Every clue is met, but the tree at row 1 column 4 has no tent beside it, and the "
        "tents at row 4 column 2 and row 4 column 4 have only 1 tree between them.",
    )


def test_nothing_is_said_of_an_unfinished_board_or_of_the_solution():
    puzzle = camps.generate(8, 1)
    assert unpaired(puzzle, [5, 9, 16]) is None
    assert unpaired(puzzle, [5, 7, 16, 18]) is None
    assert unpaired(puzzle, solutions(puzzle)[0]) is None


def test_it_names_just_those_that_some_best_pairing_leaves_out():
    puzzle = read_level("????\n.T.. ?\nT.T. ?\n...T ?")

    def pairs(trees, tents):
        if not trees:
            return 0
        tree, *rest = trees
        near = [t for t in tents if abs(t // 4 - tree // 4) + abs(t % 4 - tree % 4) == 1]
        return max([pairs(rest, tents), *(1 + pairs(rest, tents - {t}) for t in near)])

    trees = set(puzzle.trees)
    for tents in map(set, combinations(set(range(12)) - trees, 4)):
        best, found = pairs(trees, tents), unpaired(puzzle, tents)
        assert (found is None) == (best == 4)
        if found:
            assert set(found.trees) == {t for t in trees if pairs(trees - {t}, tents) == best}
            assert set(found.tents) == {t for t in tents if pairs(trees, tents - {t}) == best}
