"""Help in practice: a mistake, the next step, or the whole solution."""

from typing import Any, Literal

import msgspec

from glowwood.core.errors import InputError
from glowwood.games.tentwood import deductions, rules
from glowwood.games.tentwood.state import GRASS, State, tents
from glowwood.play.daily import refuse_practice
from glowwood.play.tentwood.moves import GAME, solution_of


class Question(msgspec.Struct):
    state: Any
    today: int


class Advice(msgspec.Struct, frozen=True):
    """It rests on the cells in `because`, and says to mark `tents` and `grass`, or to `clear`.

    A deep what-if has the `chain` of steps that would follow from the supposed tent.
    """

    kind: Literal["deduction", "mistake", "search", "solution"]
    title: str
    sentence: str
    because: tuple[int, ...] = ()
    tents: tuple[int, ...] = ()
    grass: tuple[int, ...] = ()
    clear: tuple[int, ...] = ()
    chain: tuple[deductions.Step, ...] = ()


def why(question: Question) -> Advice:
    return advise(_in_practice(question))


def solution(question: Question) -> Advice:
    """Every tent that is missing, and every one that is wrong."""
    state = _in_practice(question)
    answer, pitched = set(solution_of(state)), set(tents(state))
    missing, wrong = tuple(sorted(answer - pitched)), tuple(sorted(pitched - answer))
    sentence = "The faint tents finish the camp." + " Those ringed in red must go." * bool(wrong)
    return Advice("solution", "The solution", sentence, tents=missing, clear=wrong)


def _in_practice(question: Question) -> State:
    state = GAME.load_state(question.state)
    refuse_practice(state.seed, question.today)
    return state


def advise(state: State) -> Advice:
    """The first mistake, since nothing sound follows from one; or else the simplest step."""
    answer, pitched = solution_of(state), tents(state)
    grass = [cell for cell, mark in enumerate(state.marks) if mark == GRASS]
    wrong = sorted(set(pitched).difference(answer) | set(grass).intersection(answer))

    def place(cell: int) -> str:
        row, col = divmod(cell, state.puzzle.cols)
        return f"row {row + 1} column {col + 1}"

    if wrong:
        # A tent that visibly breaks a rule is the easiest mistake to see for oneself.
        cell = min(rules.faults(state).keys() & wrong, default=wrong[0])
        sentence = (
            f"The grass at {place(cell)} covers a cell that needs a tent."
            if cell in answer
            else f"The camp cannot be finished with a tent at {place(cell)}."
        )
        others = f" It is one of {len(wrong)} wrong marks." if len(wrong) > 1 else ""
        return Advice("mistake", "A mistake", sentence + others, clear=(cell,))
    if step := deductions.next_step(state.puzzle, pitched, grass):
        cells = step.because, step.tents, step.grass
        return Advice("deduction", step.title, step.sentence, *cells, chain=step.chain)
    missing = set(answer).difference(pitched)
    if not missing:
        raise InputError("this camp is already solved")
    cell = min(missing)
    sentence = f"No short argument helps here. A full search puts a tent at {place(cell)}."
    return Advice("search", "Beyond the tiers", sentence, tents=(cell,))
