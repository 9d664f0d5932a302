"""Tier 5, explained: the shortest story of how a supposed tent goes wrong."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from glowwood.games.tentwood.deductions.faults import Fault, find_fault
from glowwood.games.tentwood.deductions.notes import Finding, Notes
from glowwood.games.tentwood.deductions.wording import listed
from glowwood.games.tentwood.solver.grid import singles
from glowwood.games.tentwood.solver.reasoning import WHAT_IF_PASSES, backfires

STORIES_COMPARED = 12


class Story(NamedTuple):
    """The supposed tent and those it forces, in order; the trees they use up; the result."""

    tents: list[int]
    spent: int
    fault: Fault

    @property
    def length(self) -> int:
        return len(self.tents) + self.spent.bit_count()


def what_if(notes: Notes) -> Iterator[Finding]:
    doomed = islice(_doomed(notes), STORIES_COMPARED)
    stories = [_shortened(notes, _whole_story(notes, tent)) for tent in doomed]
    if not stories:
        return
    (tent, *forced), spent, fault = min(stories, key=lambda story: story.length)
    words, effects = notes.words, []
    if spent:
        effects.append(f"use up {words.the('tree', spent)}")
    if forced:
        places = listed([f"at {words.at(cell)}" for cell in forced], "and then")
        effects.append(f"force {'tents' if len(forced) > 1 else 'a tent'} {places}")
    if spent and not spent & notes.grid.beside(tent):
        effects.reverse()
    outcome = f"{listed(effects)}, leaving" if effects else "leave"
    yield Finding(
        "what-if",
        f"{words.at(tent)} is grass, because a tent there would {outcome} {fault.words}",
        sum(forced) | spent | fault.cells,
        grass=tent,
    )


def _doomed(notes: Notes) -> Iterator[int]:
    """The cells where a tent backfires, those where it does so soonest first."""
    cells = singles(notes.position.undecided)
    for passes in range(1, WHAT_IF_PASSES + 1):
        survivors = []
        for cell in cells:
            if backfires(notes.position, cell, passes):
                yield cell
            else:
                survivors.append(cell)
        cells = survivors


def _whole_story(notes: Notes, tent: int) -> Story:
    """Pitch the forced tents, nearest consequences first, until a rule breaks."""
    trial, tents, queue = notes.copy(), [], [tent]
    while True:
        tents.append(queue.pop(0))
        trial.pitch(tents[-1], notes.trees)
        if fault := find_fault(trial, notes.position.taken):
            return Story(tents, notes.position.waiting ^ trial.position.waiting, fault)
        queue += singles(_forced(trial) & ~sum(queue))


def _shortened(notes: Notes, story: Story) -> Story:
    """Leave out each tent and tree that played no part."""
    for idle in reversed(story.tents[1:]):
        story = _retold(notes, [t for t in story.tents if t != idle], story.spent) or story
    for idle in singles(story.spent):
        story = _retold(notes, story.tents, story.spent ^ idle) or story
    return story


def _retold(notes: Notes, tents: list[int], spent: int) -> Story | None:
    """The story, if each tent is still forced by those before it and a rule still breaks."""
    trial = notes.copy()
    trial.pitch(tents[0], spent)
    for tent in tents[1:]:
        if not tent & _forced(trial):
            return None
        trial.pitch(tent, spent)
    fault = find_fault(trial, notes.position.taken)
    return Story(tents, spent, fault) if fault else None


def _forced(notes: Notes) -> int:
    position = notes.position
    forced = notes.spots(notes.with_one_spot())
    for strip in notes.strips:
        if strip.cells & position.undecided and not notes.spare(strip):
            forced |= notes.fixed(strip)
    return forced
