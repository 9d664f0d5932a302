"""Tier 7, explained: a supposed tent, and the chain of simpler steps that ends in a broken rule."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from glowwood.games.tentwood.deductions import techniques
from glowwood.games.tentwood.deductions.band_counts import band_count, band_fault
from glowwood.games.tentwood.deductions.faults import Fault, find_fault
from glowwood.games.tentwood.deductions.notes import Finding, Notes
from glowwood.games.tentwood.deductions.wording import counted
from glowwood.games.tentwood.solver.deep_reasoning import doomed_tents

Technique = Callable[[Notes], Iterator[Finding]]

CHAINS_COMPARED = 4
# The grass that a tent rules out is part of pitching it, and takes no link of the chain.
LINK_TECHNIQUES: tuple[Technique, ...] = (
    techniques.only_spot,
    techniques.last_cells,
    techniques.forced_pair,
    techniques.line_count,
    techniques.corner,
    techniques.next_line,
    band_count,
)


class Link(NamedTuple):
    """A finding, its technique, and the notes as they were before it."""

    before: Notes
    technique: Technique
    finding: Finding


class Chain(NamedTuple):
    links: list[Link]
    end: Notes
    fault: Fault


def deep_what_if(notes: Notes) -> Iterator[Finding]:
    tents = doomed_tents(notes.position, notes.bands)
    told = ((tent, chain) for tent in tents if (chain := _chain(notes, tent)))
    if chains := list(islice(told, CHAINS_COMPARED)):
        yield _finding(notes, *min(chains, key=lambda pair: len(pair[1].links)))


def _finding(notes: Notes, tent: int, chain: Chain) -> Finding:
    place, (links, end, fault) = notes.words.at(tent), chain
    supposition = (
        f"suppose a tent at {place}. Each tent brings grass: around it, along a line that it "
        "fills, and in cells that only its tree could use"
    )
    findings = [Finding("supposition", supposition, 0, tent), *(link.finding for link in links)]
    stages = [notes, *(link.before for link in links), end]
    # Each link shows all the grass that it brings, so that a reader can mark the board from them.
    shown = [
        finding._replace(grass=before.position.room ^ after.position.room)
        for finding, before, after in zip(findings, stages, stages[1:], strict=False)
    ]
    return Finding(
        "deep-what-if",
        f"{place} is grass, because a tent there would, after {counted(len(links), 'more step')}, "
        f"leave {fault.words}",
        fault.cells,
        grass=tent,
        chain=(*shown, Finding("broken-rule", f"that leaves {fault.words}", fault.cells)),
    )


def _chain(notes: Notes, tent: int) -> Chain | None:
    """Take the simplest steps until a rule breaks, then leave out each that played no part."""
    paired = notes.position.taken
    links: list[Link] = []
    trial = _after(notes, tent, 0)
    while not (fault := _fault(trial, paired)):
        found = (Link(trial, each, found) for each in LINK_TECHNIQUES for found in each(trial))
        if not (link := next(found, None)):
            return None
        links.append(link)
        trial = _after(trial, link.finding.tents, link.finding.grass)
    chain = Chain(links, trial, fault)
    for index in reversed(range(len(links))):
        if rest := _replayed(links[index].before, chain.links[index + 1 :], paired):
            chain = rest._replace(links=links[:index] + rest.links)
    return chain


def _replayed(trial: Notes, wanted: list[Link], paired: int) -> Chain | None:
    """Those of the `wanted` links that still hold from here, if a rule still breaks."""
    links: list[Link] = []
    for _, technique, old in wanted:
        if fault := _fault(trial, paired):
            return Chain(links, trial, fault)
        same = (new for new in technique(trial) if new.tents & old.tents or new.grass & old.grass)
        if finding := next(same, None):
            links.append(Link(trial, technique, finding))
            trial = _after(trial, finding.tents, finding.grass)
    fault = _fault(trial, paired)
    return Chain(links, trial, fault) if fault else None


def _fault(notes: Notes, paired: int) -> Fault | None:
    return find_fault(notes, paired) or band_fault(notes)


def _after(notes: Notes, tents: int, grass: int) -> Notes:
    trial = notes.copy()
    trial.position.room ^= grass
    trial.pitch(tents, notes.trees)
    return trial
