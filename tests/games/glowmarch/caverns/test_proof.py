"""The proof turns away what it should."""

from msgspec.structs import replace

from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.caverns import proof
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH


def cavern(*rows):
    padded = tuple(row.ljust(WIDTH, "#") for row in (*rows, *[""] * (HEIGHT - len(rows))))
    return Cavern(padded, 6, 5, 20, 900, 0, Charges(1, 2, 1, 1, 1))


def test_a_cavern_that_clears_itself_is_turned_away():
    assert not proof.waits_for_a_player(cavern(">.......H"))
    assert proof.waits_for_a_player(cavern(">.....o.H"))


def test_a_cavern_that_drifts_in_its_first_seconds_is_turned_away():
    assert not proof.waits_for_a_player(cavern(">.....x.H"))
    assert proof.waits_for_a_player(cavern(">..............x.H"))


def test_a_solution_too_quick_for_a_hand_fails_at_that_pace():
    near_pool, shelf = cavern(">.....H", "##xxx##"), [Place("shelf", 3, 1)]
    assert proof.is_cleared(proof.play_marks(near_pool, shelf, proof.AT_ONCE)[1])
    assert not proof.is_cleared(proof.play_marks(near_pool, shelf, proof.BY_HAND)[1])


def test_a_mark_in_loam_waits_for_the_digging_and_a_step_more():
    seam, marks = cavern(">.ooooooo.H"), [Place("gnaw", 1, 0), Place("gnaw", 7, 0)]
    moves, end = proof.play_marks(seam, marks, proof.AT_ONCE)
    # The sigil is taken on tick 10, and the sixth cell is dug on tick 82.
    assert [move.tick for move in moves] == [0, 99]
    assert proof.is_cleared(end)
    assert not proof.is_cleared(
        proof.play_marks(replace(seam, clock_ticks=50), marks, proof.AT_ONCE)[1]
    )


def test_a_move_with_no_step_to_spare_is_turned_away():
    seam, first, second = cavern(">.ooooooo.H"), Place("gnaw", 1, 0), Place("gnaw", 7, 0)
    assert proof.forgives_a_step(seam, [proof.Move(0, first), proof.Move(91, second)])
    assert not proof.forgives_a_step(seam, [proof.Move(0, first), proof.Move(90, second)])
