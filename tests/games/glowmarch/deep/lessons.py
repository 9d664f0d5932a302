"""The small cavern that teaches each trick."""

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.constants import TICKS_PER_SECOND
from glowwood.games.glowmarch.deep.drafts import STEADY_TICKS


def drawn(
    drawing: str, cohort: int, cadence: int, *, losses: int = 0, seconds: int = 40, **charges: int
) -> Cavern:
    """A cavern with the drawing in the middle, and basalt all round."""
    rows = [row.center(t.WIDTH, t.BASALT) for row in drawing.split()]
    terrain = t.BASALT * t.WIDTH * ((t.HEIGHT - len(rows)) // 2) + "".join(rows)
    return Cavern(
        rows=tuple(t.to_rows(terrain.ljust(t.CELLS, t.BASALT))),
        cohort=cohort,
        need=cohort - losses,
        cadence=cadence,
        clock_ticks=seconds * TICKS_PER_SECOND,
        steady_ticks=STEADY_TICKS,
        charges=Charges(**charges),
    )


LESSONS = {
    "waiting-mark": drawn(
        """
        #...##oooooo##
        .....ooooooooo
        >....ooooooooo
        #########oo###
        #...####....##
        .............#
        H............#
        """,
        cohort=6, cadence=36, gnaw=1, burrow=1,
    ),
    "shelf-wall": drawn(
        """
        #..########..#
        ....######....
        ....######....
        H....>........
        ##########xxxx
        """,
        cohort=6, cadence=30, shelf=1,
    ),
    "way-back": drawn(
        """
        #............#
        >.............
        ####oo########
        #............#
        ..............
        H.............
        #########xxxxx
        """,
        cohort=4, cadence=24, burrow=1,
    ),
    "pioneer": drawn(
        """
        #...####.....#
        .....oo.......
        .....oo.......
        .....oo...<..H
        >....#########
        """,
        cohort=8, cadence=36, gnaw=1,
    ),
    "crust-counter": drawn(
        """
        #............#
        >.............
        ###~~#######..
        .......oo.....
        .......oo...##
        .......oo....H
        .......#######
        """,
        cohort=8, cadence=30, gnaw=1,
    ),
    "worn-on-purpose": drawn(
        """
        #............#
        >.............
        ####~##.......
        ......#.......
        ......#.......
        H.....#xxxxxxx
        """,
        cohort=6, cadence=48, losses=1, curl=1,
    ),
    "stacked-stream": drawn(
        """
        ##..........##
        #............#
        >............H
        ###~~~~~~~~###
        ###........###
        ###xxxxxxxx###
        """,
        cohort=7, cadence=36, curl=1,
    ),
    "early-release": drawn(
        """
        #............#
        ....>.........
        .######~~~~##.
        .######....##.
        .######xxxx##.
        .############.
        ......H.......
        """,
        cohort=6, cadence=24, seconds=13, curl=1,
    ),
    "cut-shelf": drawn(
        """
        #.......####
        >........###
        #######..###
        #######..###
        #######..###
        #######..###
        #######..###
        #######..###
        #...###..###
        .....##..###
        H........###
        """,
        cohort=6, cadence=30, burrow=1, shelf=1,
    ),
    "ride-the-shaft": drawn(
        """
        #..........#
        >...........
        #####ooo####
        #####ooo####
        ####oooo####
        ####ooooo###
        ####ooooo###
        #####oooo###
        #####ooo####
        #..........#
        H...........
        """,
        cohort=7, cadence=36, curl=1, burrow=1,
    ),
    "shut-the-door": drawn(
        """
        ####>...........
        ##############..
        ########........
        #......#.#######
        H.>...........##
        #####..###....##
        #####..###xxxx##
        ........########
        .........H######
        xxxxx###########
        """,
        cohort=6, cadence=24, shelf=1,
    ),
    "passing-wall": drawn(
        """
        ###>............
        ##############..
        ########........
        ########.#######
        ..######........
        H..>............
        #########xxxxxxx
        """,
        cohort=3, cadence=30, shelf=1,
    ),
    "shelf-twice": drawn(
        """
        #..............#
        ....######......
        .....>..........
        .#########xxxxxx
        .###############
        ...........#####
        ..........H#####
        ####xxx#########
        """,
        cohort=2, cadence=9, shelf=1,
    ),
}  # fmt: skip
