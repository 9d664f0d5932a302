"""Make Tentwood's campaign and its proofs.

    python -m scripts.tentwood_campaign FOLDER

The shipped campaign came from this, and never changes: players' medals are kept by level id.
"""

import argparse
import json
import re
from functools import partial
from pathlib import Path

from glowwood.core.data import plain
from glowwood.core.pack import Chapter as PackChapter
from glowwood.core.pack import Pack, PackLevel, proof_of
from glowwood.core.rng import Rng
from glowwood.games.tentwood.camps.crafting import Recipe
from glowwood.games.tentwood.deductions import TECHNIQUES, Step, walkthrough
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.grading.climbing import UNFIT, climb
from glowwood.games.tentwood.grading.making import LONGEST_CHAIN, band_passes, search_positions
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.deep_reasoning import deep_tier_of
from glowwood.games.tentwood.solver.position import Position
from glowwood.games.tentwood.solver.reasoning import reason
from glowwood.games.tentwood.tiers import BANDS, DEEP_WHAT_IF, NEIGHBOURS, WHAT_IF
from scripts.tentwood_chapters import CHAPTERS, Camp, Chapter

GAME = Tentwood()
ORDER = list(TECHNIQUES)
PLACE = r"row \d+ column \d+"


def uses(puzzle: Puzzle, technique: str) -> int:
    """How often the walkthrough takes a technique, if it needs none from a later chapter."""
    tier = TECHNIQUES[technique].tier
    if tier <= WHAT_IF:
        position = Position.opening(puzzle)
        reason(position, tier)
        if position.undecided:
            return UNFIT
    elif deep_tier_of(puzzle) != tier:
        return UNFIT
    steps = list(walkthrough(puzzle))
    # No chapter teaches the closed grove.
    taught = set(ORDER[: ORDER.index(technique) + 1]) - {"closed-grove"}
    if any(step.technique not in taught or len(step.chain) > LONGEST_CHAIN for step in steps):
        return UNFIT
    return sum(step.technique == technique for step in steps)


def make(chapter: Chapter, camp: Camp) -> Puzzle:
    technique, rng = chapter.technique, Rng("tentwood", "campaign", camp.title)
    tier = TECHNIQUES[technique].tier
    trees = camp.side**2 * (20 if tier <= NEIGHBOURS else 18) // 100
    recipe = Recipe(camp.side, camp.side, tier, trees, 0.5 if technique == "forced-pair" else 0.1)
    # The top two tiers are too rare to stumble on, so those climbs follow a cheaper measure.
    measure, least = {
        BANDS: (band_passes, 2),
        DEEP_WHAT_IF: (partial(search_positions, views=2), 8 + 6 * camp.uses),
    }.get(tier, (lambda puzzle, _bar: uses(puzzle, technique), camp.uses))
    while True:
        for puzzle, value in climb(recipe, rng, measure, 300, balanced=tier == DEEP_WHAT_IF):
            if value >= least and camp.uses <= uses(puzzle, technique) <= camp.uses * 3 // 2:
                return puzzle


def idea(chapter: Chapter, step: Step, cols: int) -> str:
    sentence = step.sentence.lower()
    patterns = {
        "tree": (rf"the trees? at ({PLACE})", "the tree at {}"),
        "tent": (rf"the tents? at ({PLACE})", "the tent at {}"),
        "lines": (r"^((?:row|column)s? \d+(?: (?:and|to) \d+)?)", "{}"),
    }
    fields = {
        name: phrase.format(found[1])
        for name, (pattern, phrase) in patterns.items()
        if (found := re.search(pattern, sentence))
    }
    return chapter.idea.format(row=f"row {(step.tents + step.grass)[0] // cols + 1}", **fields)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    proofs = folder / "proofs" / "campaign"
    proofs.mkdir(parents=True, exist_ok=True)
    levels = []
    for chapter in CHAPTERS:
        for camp in chapter.camps:
            puzzle = make(chapter, camp)
            level, level_id = plain(puzzle), re.sub(r"\W+", "-", camp.title.lower())
            verdict = GAME.grader.assess(level)
            proof = proof_of(GAME, level, verdict.proof or ())
            assert proof is not None
            (proofs / f"{level_id}.json").write_text(json.dumps(proof.dump()) + "\n")
            step = next(s for s in walkthrough(puzzle) if s.technique == chapter.technique)
            entry = PackLevel(
                id=level_id,
                grade=verdict.grade,
                title=camp.title,
                chapter=chapter.title,
                tricks=tuple(dict.fromkeys((*verdict.tricks, chapter.technique))),
                idea=idea(chapter, step, puzzle.cols),
                par=proof.score,
                level=level,
            )
            levels.append(entry)
            print(f"{level_id}: grade {entry.grade}. {entry.idea}", flush=True)
    chapters = tuple(PackChapter(chapter.title, chapter.lesson) for chapter in CHAPTERS)
    pack = Pack(game=GAME.slug, name="campaign", chapters=chapters, levels=tuple(levels))
    (folder / "campaign.json").write_text(json.dumps(pack.dump()) + "\n")


if __name__ == "__main__":
    main()
