"""Every technique by name, simplest first."""

from typing import NamedTuple

from glowwood.games.tentwood import tiers


class Entry(NamedTuple):
    tier: int
    summary: str


TECHNIQUES = {
    "no-tree": Entry(tiers.GLANCE, "A cell with no tree beside it is grass."),
    "no-touching": Entry(tiers.GLANCE, "The cells around a tent are grass."),
    "full-line": Entry(tiers.GLANCE, "A line that has its tents is grass elsewhere."),
    "only-spot": Entry(tiers.GLANCE, "A tree with one open cell beside it pitches there."),
    "last-cells": Entry(
        tiers.GLANCE, "A line with as many open cells as missing tents uses them all."
    ),
    "spent-tree": Entry(tiers.COUNTING, "A cell whose trees all have their tents is grass."),
    "forced-pair": Entry(
        tiers.COUNTING, "The tents beside a tree belong to others, which leaves it one spot."
    ),
    "line-count": Entry(
        tiers.COUNTING, "A line's tents only just fit, which fixes those in runs of odd length."
    ),
    "corner": Entry(tiers.NEIGHBOURS, "A cell that touches both of a tree's spots is grass."),
    "next-line": Entry(
        tiers.NEIGHBOURS, "A cell that touches all of a stretch that must hold a tent is grass."
    ),
    "penned-trees": Entry(
        tiers.GROVES,
        "Trees that cannot leave a line, or two side by side, supply all that it needs.",
    ),
    "needed-trees": Entry(
        tiers.GROVES,
        "A line, or two, needs every tree that can reach it, so those pitch nowhere else.",
    ),
    "closed-grove": Entry(tiers.GROVES, "A group of trees has only as many spots as members."),
    "what-if": Entry(tiers.WHAT_IF, "A supposed tent soon breaks a rule."),
    "penned-band": Entry(
        tiers.BANDS, "Trees that cannot leave a band of lines supply all that it needs."
    ),
    "needed-band": Entry(tiers.BANDS, "A band of lines needs every tree that can reach it."),
    "deep-what-if": Entry(
        tiers.DEEP_WHAT_IF,
        "A supposed tent breaks a rule after a chain of steps of tiers 1 to 3 and 6.",
    ),
}
