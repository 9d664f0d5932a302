"""A cheap guess at how little a layout's clues give away.

Counting settles a border when as many trees as possible, or as few, must pitch across it. So a
deep camp has, at every border, about the crossings that chance would give, and many ways to get
them. Random layouts seldom do: some border is nearly always at an extreme.
"""

from glowwood.games.tentwood.camps.planting import Layout

# Scores are whole numbers, so that every machine makes the same choices.
OPTION_WORTH = 1_500
IMBALANCE_COST = 1_000


def balance(layout: Layout) -> int:
    """Higher for more options a tree, and for crossings nearer to those expected."""
    grid, trees, tents = layout.grid, layout.trees, layout.tents
    ground, score = grid.everywhere ^ trees, 0
    for lines, step in ((grid.row_masks, grid.stride), (grid.col_masks, 1)):
        # Both sets stand on the line before the border that their options cross.
        forward, back = trees & ground >> step, ground & trees >> step
        score += OPTION_WORTH * (forward.bit_count() + back.bit_count())
        surplus = 0
        for line in lines[:-1]:
            surplus += (trees & line).bit_count() - (tents & line).bit_count()
            out, into = (forward & line).bit_count(), (back & line).bit_count()
            # A tree takes each option about one time in four.
            miss = 4 * surplus - out + into
            score -= IMBALANCE_COST * (miss * miss + 16) // (out + into + 1)
    return score
