"""What Tentwood's campaign teaches, in order. `scripts.tentwood_campaign` makes its camps."""

from typing import NamedTuple


class Camp(NamedTuple):
    """A square camp whose walkthrough takes the chapter's technique at least `uses` times."""

    title: str
    side: int
    uses: int


class Chapter(NamedTuple):
    """`idea` is the first hint. Its fields come from the first step that takes the technique."""

    title: str
    technique: str
    lesson: str
    idea: str
    camps: tuple[Camp, ...]


def _camps(*camps: tuple[str, int, int]) -> tuple[Camp, ...]:
    return tuple(Camp(*camp) for camp in camps)


STUCK = "When the simpler steps run out,"

CHAPTERS = (
    Chapter(
        "The Meadow",
        "only-spot",
        "Every tree has one tent: above, below, left or right of it. Tents never touch, even at a "
        "corner, and each number counts the tents in its line. Put grass wherever a tent cannot "
        "go, and look for a tree with one open cell left.",
        "Put grass along each line whose number is 0. Then look at {tree}.",
        _camps(("First Night", 4, 3), ("Dew", 5, 4), ("Clover", 6, 6), ("Long Grass", 7, 9)),
    ),
    Chapter(
        "The Orchard",
        "last-cells",
        "The numbers also say where tents must be. When a line has only as many open cells as it "
        "has tents to come, every one of them is a tent.",
        "When no tree is down to one open cell, count the open cells in {lines}.",
        _camps(("Windfall", 5, 1), ("Blossom", 6, 3), ("Cider Press", 7, 4), ("Harvest", 8, 5)),
    ),
    Chapter(
        "The Birches",
        "spent-tree",
        "A tree has only one tent. Once you know which, its other cells are grass, unless a second "
        "tree could use them.",
        f"{STUCK} see what is left beside {{tree}}, which has its tent.",
        _camps(("Silver Bark", 5, 1), ("Catkins", 6, 2), ("Kindling", 7, 4), ("Paper Moon", 8, 6)),
    ),
    Chapter(
        "The Thicket",
        "forced-pair",
        "A tent beside a tree is not always that tree's. If another tree has a sure claim to it, "
        "the first still needs a tent of its own, and may have one place left for it.",
        f"{STUCK} ask which tree owns {{tent}}.",
        _camps(("Neighbours", 5, 1), ("Bramble", 7, 2), ("Tangle", 8, 3), ("Briar Patch", 9, 4)),
    ),
    Chapter(
        "The Riverbank",
        "line-count",
        "Tents need gaps. A run of 1 or 2 open cells holds one tent, and a run of 3 or 4 holds "
        "two. If a line needs all that its runs can hold, each run of odd length has tents at "
        "its ends and in every second cell between.",
        f"{STUCK} work out how many tents could fit in {{lines}}.",
        _camps(("Stepping Stones", 5, 1), ("Reeds", 7, 2), ("The Ford", 8, 4), ("Oxbow", 9, 5)),
    ),
    Chapter(
        "The Hollow",
        "corner",
        "You need not know where a tent goes to know what it touches. If a tree has two places "
        "left, a cell that touches both is grass either way.",
        f"{STUCK} find a cell that touches both places left to {{tree}}.",
        _camps(("Either Way", 5, 1), ("Nook", 7, 3), ("Foxhole", 8, 5), ("Four Corners", 10, 8)),
    ),
    Chapter(
        "The Terraces",
        "next-line",
        "A line with little room to spare must have a tent in some short stretch. A cell in the "
        "next line that touches the whole stretch is grass.",
        f"{STUCK} see what the tents of {{lines}} must touch in the lines next to it.",
        _camps(("Next Door", 6, 1), ("Hedgerow", 7, 3), ("Dry Stone", 9, 5), ("Vineyard", 10, 8)),
    ),
    Chapter(
        "The Gorge",
        "penned-trees",
        "Count trees as well as cells. Some trees can pitch only in one line, or in two side by "
        "side. If they supply all that those lines need, no other tree may pitch there.",
        f"{STUCK} count the trees that can pitch only in {{lines}}.",
        _camps(("No Way Out", 6, 1), ("Narrows", 8, 2), ("Echo", 9, 3), ("White Water", 10, 4)),
    ),
    Chapter(
        "The High Moor",
        "needed-trees",
        "Now turn that count around. If a line, or two side by side, needs a tent from every tree "
        "that can reach it, none of those trees may pitch anywhere else.",
        f"{STUCK} count the trees that can reach {{lines}}.",
        _camps(("All Hands", 6, 1), ("Heather", 8, 2), ("Curlew", 10, 3), ("The Cairn", 11, 5)),
    ),
    Chapter(
        "The Mist",
        "what-if",
        "When nothing is certain, suppose a tent in one cell and see what it forces. If that "
        "leaves a tree or a line without room, the cell is grass.",
        f"{STUCK} suppose a tent in each open cell of {{row}}, and see what it forces.",
        _camps(
            ("Just Suppose", 6, 1),
            ("Lantern", 8, 3),
            ("False Trail", 10, 5),
            ("Will-o'-the-Wisp", 12, 9),
        ),
    ),
    Chapter(
        "The Ridges",
        "needed-band",
        "Trees can be counted over any band of lines. Start at an edge, add up the clues, and "
        "compare the total with the trees that must pitch in the band and those that can. If "
        "either count matches, you know which side each tree on the border takes.",
        f"{STUCK} add up the clues of {{lines}}, and count the trees that can reach them.",
        _camps(("Treeline", 9, 1), ("Contours", 10, 2), ("Watershed", 11, 3), ("Long View", 12, 4)),
    ),
    Chapter(
        "The Old Forest",
        "deep-what-if",
        "Some wrong tents take a while to show it. Suppose one, follow it with every technique "
        "that you know until a rule breaks, and then take it all back. Start where a tent forces "
        "the most.",
        f"{STUCK} suppose a tent in each open cell of {{row}}, and follow it for several steps.",
        _camps(
            ("Deep Roots", 10, 1),
            ("Owl Light", 11, 2),
            ("Heartwood", 12, 4),
            ("The Last Camp", 14, 7),
        ),
    ),
)
