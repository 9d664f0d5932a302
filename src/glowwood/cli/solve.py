"""`glowwood solve`: answers to Tents puzzles, and the reasoning behind them."""

import json
import os.path
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glowwood.core.errors import InputError
from glowwood.system.files import name_of, read_text

if TYPE_CHECKING:
    from glowwood.games.tentwood.puzzle import Puzzle

Answers = list[tuple[int, ...]]


def solve(
    source: Annotated[
        str,
        typer.Argument(
            metavar="PUZZLE_OR_FILE",
            help="A Tatham game ID, a puzz.link URL, JSON or a typed grid; a file of them; or -.",
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a puzzle.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Give the reasoning.")] = False,
    budget: Annotated[
        int | None, typer.Option(min=1, help="Search nodes to allow a puzzle, if not the usual.")
    ] = None,
) -> None:
    """Solve Tents puzzles, and say whether each has one solution, none or several."""
    from glowwood.games.tentwood.search import BUDGET

    puzzles = _read(source)
    errors = []
    for number, puzzle in enumerate(puzzles, 1):
        if len(puzzles) > 1 and not as_json:
            typer.echo(f"Puzzle {number}" if number == 1 else f"\nPuzzle {number}")
        try:
            if isinstance(puzzle, InputError):
                raise puzzle
            answers = _answers(puzzle, budget or BUDGET)
        except InputError as error:
            # One broken or hard puzzle must not cost the others their answers, or their lines.
            errors.append(f"puzzle {number}: {error}" if len(puzzles) > 1 else str(error))
            if as_json:
                typer.echo(json.dumps({"solutions": None, "tents": [], "error": str(error)}))
            elif len(puzzles) > 1:
                typer.echo(f"Not solved: {error}")
        else:
            (_print_json if as_json else _print_text)(puzzle, answers, explain)
    if errors:
        others = f" ({len(errors)} puzzles were not solved)" if len(errors) > 1 else ""
        raise InputError(errors[0] + others)


def _read(source: str) -> list["Puzzle | InputError"]:
    """Each puzzle, or why it cannot be read. At least one can be."""
    from glowwood.games.tentwood.formats import read_each

    # pathlib would raise on a puzzle that is too long to be a file's name.
    if source == "-" or os.path.exists(source):  # noqa: PTH110
        text, origin = read_text(Path(source)), name_of(Path(source))
    else:
        text, origin = source, "no such file, and not a puzzle either"
    try:
        puzzles = list(read_each(text))
    except InputError as error:
        raise InputError(f"{origin}: {error}") from None
    if all(isinstance(puzzle, InputError) for puzzle in puzzles):
        raise InputError(f"{origin}: {puzzles[0]}")
    return puzzles


def _answers(puzzle: "Puzzle", budget: int) -> Answers:
    from glowwood.games.tentwood.search import solutions

    try:
        return solutions(puzzle, budget)
    except InputError as error:
        raise InputError(f"{error}; --budget allows more") from None


def _print_json(puzzle: "Puzzle", answers: Answers, explain: bool) -> None:
    import msgspec

    from glowwood.games.tentwood.deductions import walkthrough

    result: dict[str, object] = {"solutions": len(answers), "tents": answers[0] if answers else []}
    if len(answers) > 1:
        result["otherTents"] = answers[1]
    if explain:
        result["steps"] = msgspec.to_builtins(list(walkthrough(puzzle)))
    typer.echo(json.dumps(result))


def _print_text(puzzle: "Puzzle", answers: Answers, explain: bool) -> None:
    from glowwood.games.tentwood.formats.grid import write
    from glowwood.games.tentwood.search import totals_fault

    if fault := totals_fault(puzzle):
        typer.echo(f"No solution: {fault}.")
        return
    if explain:
        typer.echo(write(puzzle) + "\n")
        _print_steps(puzzle)
    typer.echo(("No solution.", "One solution:", "Several solutions, such as:")[len(answers)])
    if answers:
        typer.echo("\n\n".join(write(puzzle, tents) for tents in answers))


def _print_steps(puzzle: "Puzzle") -> None:
    from glowwood.games.tentwood.deductions import broken_rule, walkthrough
    from glowwood.games.tentwood.tiers import ALL_TIER_NAMES

    tents: list[int] = []
    grass: list[int] = []
    top = min(ALL_TIER_NAMES)
    for number, step in enumerate(walkthrough(puzzle), 1):
        typer.echo(f"{number:3}. ({step.technique}, tier {step.tier}) {step.sentence}")
        for link in step.chain:
            typer.echo(f"       - {link.sentence}")
        tents += step.tents
        grass += step.grass
        top = max(top, step.tier)
    if sentence := broken_rule(puzzle, tents, grass):
        typer.echo(f"\n{sentence}")
    elif len(tents) + len(grass) + len(puzzle.trees) < puzzle.rows * puzzle.cols:
        typer.echo("\nThe techniques go no further, and search does the rest.")
    else:
        typer.echo(f"\nThat took reasoning up to tier {top}, {ALL_TIER_NAMES[top]}.")
