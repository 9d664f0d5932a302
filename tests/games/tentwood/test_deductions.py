from collections import Counter

import pytest

from glowwood.core.rng import Rng
from glowwood.games.tentwood import camps
from glowwood.games.tentwood.deductions import broken_rule, next_step, walkthrough
from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.search import solutions
from glowwood.games.tentwood.solver.deep_reasoning import reason_deeply
from glowwood.games.tentwood.solver.position import Position
from glowwood.games.tentwood.solver.reasoning import tier_of
from glowwood.games.tentwood.tiers import ALL_TIER_NAMES, TIER_NAMES, WHAT_IF
from tests.games.tentwood.puzzles import outside, rough_puzzles

# A is a tent and , is grass. The step adds a tent at ^ and grass at x.
EXAMPLES = [
    (
        "no-tree",
        1,
        """
        1 0
        . x  1
        T .  0
        """,
        "A tent needs a tree right beside it (a corner will not do), "
        "so every cell without one is grass.",
    ),
    (
        "no-touching",
        1,
        """
        ? ?
        x T  ?
        , A  1
        """,
        "Tents never touch, even at a corner, "
        "so it is grass all around the tent at row 2 column 2.",
    ),
    (
        "full-line",
        1,
        """
        ? ? ? ?
        A T T x  1
        , , . ,  ?
        """,
        "Row 1 already has its tent, so the rest of it is grass.",
    ),
    (
        "only-spot",
        1,
        """
        1 0
        ^ ,  1
        T ,  0
        """,
        "The tree at row 2 column 1 has just one open cell beside it, "
        "so its tent goes there, above it.",
    ),
    (
        "last-cells",
        1,
        """
        ? ?
        . T  ?
        , ^  1
        """,
        "Row 2 needs 1 tent and has just 1 open cell, so that is a tent.",
    ),
    (
        "spent-tree",
        2,
        """
        ? 0 1
        x T A  ?
        , , ,  0
        """,
        "The tree at row 1 column 2 already has its tent, so row 1 column 1 is grass: "
        "no other tree could use it.",
    ),
    (
        "forced-pair",
        2,
        """
        ? ?
        , ^  ?
        , T  ?
        T A  ?
        """,
        "The tent at row 3 column 2 belongs to the tree at row 3 column 1, "
        "so the tree at row 2 column 2 must pitch its own above it.",
    ),
    (
        "line-count",
        2,
        """
        2 0 ?
        ^ T .  ?
        . T .  ?
        ^ T .  ?
        """,
        "Column 1 needs 2 tents, and they only fit without touching if rows 1 and 3 have one each.",
    ),
    (
        "corner",
        3,
        """
        1 ?
        . ,  ?
        T .  ?
        x .  ?
        . T  ?
        """,
        "The tree at row 4 column 2 has its tent above it or to its left, "
        "so row 3 column 1 is grass: the tent touches it either way.",
    ),
    (
        "next-line",
        3,
        """
        ? 1
        , .  ?
        x T  ?
        , .  ?
        """,
        "Column 2 needs 1 tent, and it has to go in row 1 or 3, so row 2 column 1 is grass: "
        "the tent touches it wherever it goes.",
    ),
    (
        "penned-trees",
        4,
        """
        ? ? ? ? ?
        , x . T .  1
        . T . T .  ?
        """,
        "Row 1 needs 1 more tent, and the tree at row 1 column 4 can pitch nowhere else, "
        "so row 1 column 2 is grass: that tree cannot reach it.",
    ),
    (
        "needed-trees",
        4,
        """
        ? ? ? ? ? ?
        . T . , . ,  2
        , , , , T x  ?
        """,
        "Row 1 needs 2 more tents, and only the trees at row 1 column 2 and row 2 column 5 can "
        "supply them, so row 2 column 6 is grass: no other tree could use it.",
    ),
    (
        "closed-grove",
        4,
        """
        ? ? ?
        ^ T ^  ?
        T , T  ?
        ^ T ^  ?
        """,
        "The trees at row 1 column 2, row 2 column 1, row 2 column 3 and row 3 column 2 have just "
        "4 cells to share, so every one of those is a tent.",
    ),
    (
        "what-if",
        5,
        """
        ? ? ?
        , . T  ?
        , , x  ?
        , . T  ?
        """,
        "Row 2 column 3 is grass, because a tent there would leave the trees at row 1 column 3 "
        "and row 3 column 3 with only 1 tent between them.",
    ),
    (
        "what-if",
        5,
        """
        ? ? ? ? ? ?
        . T . , . ,  ?
        . T . x T .  ?
        """,
        "Row 2 column 4 is grass, because a tent there would force a tent at row 1 column 1, "
        "leaving the tree at row 2 column 2 with nowhere for its tent.",
    ),
    (
        "what-if",
        5,
        """
        1 ? 1
        . T .  ?
        , , ,  0
        , x ,  ?
        . T .  ?
        """,
        "Row 3 column 2 is grass, because a tent there would force a tent at row 1 column 1 "
        "and use up the tree at row 1 column 2, leaving column 3 without room for its tent.",
    ),
]


def drawn(drawing):
    """The puzzle, and the cells that bear each of the marks `A , ^ x`."""
    puzzle = read_level(drawing.translate(str.maketrans("A,^x", "....")))
    cells = [cell for line in drawing.strip().splitlines()[1:] for cell in line.split()[:-1]]
    return puzzle, *(tuple(i for i, cell in enumerate(cells) if cell == mark) for mark in "A,^x")


@pytest.mark.parametrize(
    ("technique", "tier", "drawing", "sentence"), EXAMPLES, ids=[case[0] for case in EXAMPLES]
)
def test_each_technique_says_what_it_does(technique, tier, drawing, sentence):
    puzzle, tents, grass, new_tents, new_grass = drawn(drawing)
    step = next_step(puzzle, tents, grass)
    assert (step.technique, step.tier, step.tents, step.grass) == (
        technique,
        tier,
        new_tents,
        new_grass,
    )
    assert step.sentence == sentence
    assert step.because


def test_a_step_points_at_the_cells_it_rests_on():
    drawing = next(case[2] for case in EXAMPLES if case[0] == "forced-pair")
    assert next_step(*drawn(drawing)[:3]).because == (3, 4, 5)


@pytest.mark.parametrize("name", ["public", "tatham", "puzzlink"])
def test_no_step_contradicts_a_published_answer(name):
    for record in outside(name):
        steps, answer = list(walkthrough(read_level(record))), set(record["tents"])
        assert {tent for step in steps for tent in step.tents} == answer, record
        assert all(answer.isdisjoint(step.grass) for step in steps)


def test_tathams_easy_is_tier_1_or_2_and_his_tricky_is_tier_3():
    tiers = {(record["difficulty"], tier_of(read_level(record))) for record in outside("tatham")}
    assert tiers == {("easy", 1), ("easy", 2), ("tricky", 3)}


def test_steps_hold_in_every_solution_and_end_where_the_grader_does():
    used = Counter()
    for puzzle in rough_puzzles(500):
        steps, answers = list(walkthrough(puzzle)), solutions(puzzle)
        for answer in map(set, answers):
            assert all(
                answer >= set(step.tents) and answer.isdisjoint(step.grass) for step in steps
            )
        if not answers:
            continue
        position = Position.opening(puzzle)
        for tier in ALL_TIER_NAMES:
            reason_deeply(position, tier)
            if tier == WHAT_IF and position.undecided:
                continue  # Band counts then come before what-ifs.
            end = next((index for index, step in enumerate(steps) if step.tier > tier), None)
            marked = {cell for step in steps[:end] for cell in step.tents + step.grass}
            left = set(range(puzzle.rows * puzzle.cols)) - marked - set(puzzle.trees)
            assert left == set(position.grid.cells(position.undecided))
        used.update(step.tier for step in steps)
    assert min(used[tier] for tier in TIER_NAMES) > 5


@pytest.mark.parametrize("share_marked", [0, 0.03, 0.2])
def test_hints_finish_a_top_camp_from_any_right_marks(share_marked):
    for seed in range(8):
        puzzle, rng = camps.generate(seed, 25), Rng(seed)
        (answer,) = solutions(puzzle)
        marked = {cell for cell in range(144) if rng.chance(share_marked)} - set(puzzle.trees)
        tents, grass = marked & set(answer), marked - set(answer)
        while step := next_step(puzzle, tents, grass):
            assert (tents | grass).isdisjoint(step.tents + step.grass)
            tents.update(step.tents)
            grass.update(step.grass)
        assert tents == set(answer)
        assert len(tents) + len(grass) + len(puzzle.trees) == 144


@pytest.mark.parametrize(
    ("tents", "grass", "sentence"),
    [
        ([], [0, 2, 5], "the tree at row 1 column 2 with nowhere for its tent"),
        ([0, 2], [], "row 1 with too many tents"),
        ([], [0, 2, 3], "row 1 without room for its tent"),
        ([15], [], "the tent at row 4 column 4 without a tree of its own"),
        ([5, 8], [], "the tents at row 2 column 2 and row 3 column 1 touching"),
    ],
)
def test_marks_that_break_a_rule_get_the_rule_and_no_step(tents, grass, sentence):
    puzzle = read_level("? ? ? ?\n.T.. 1\n.... ?\n.... ?\nT... ?")
    assert broken_rule(puzzle, tents, grass) == f"That leaves {sentence}."
    assert next_step(puzzle, tents, grass) is None


def test_marks_on_trees_or_off_the_grid_are_ignored():
    puzzle = camps.generate(1, 1)
    assert next_step(puzzle, [-1, *puzzle.trees], [25, 10**9]) == next_step(puzzle, [], [])
