"""The obstacles: what stops a stream, and the marks that get it by. See `sketches` for the key."""

from glowwood.games.glowmarch.caverns.pieces import piece

# Loam from floor to roof. A shelf cannot climb it, and there is nowhere to burrow from.
PLUG = piece(
    "plug",
    """
       2    |    1     |    1
      oo    |   ooo    |  ooo
     .oo.   |  .ooo.   | .oooo
    Agoo.R  | ..ooo.   |Agooo..
     ####   | .gooo.R  | ####..R
            |A.#####   |    ###
            | ##       |
    """,
)
# Open above, so that it tempts a shelf which is needed elsewhere.
BANK = piece(
    "bank",
    """
        2
      ....
     ......
     .oo...
    Agooo..R
     ######
    """,
    first_stage=6,
)
HATCH = piece(
    "hatch",
    """
         2  |     2  |         |
     .....# | .....# | ....#   | ....#
    A.b...# |A..b..# |A....#   |A.b..#
     #oo### | #ooo## | #.b.#   | #ooo#
      oo  1 |  ooo 1 | #ooo#   |  oo
     #..    | ....#  | #...  1 |  ..
     #..R   |L....#  | #...R   | ...#
     ###    | #####  | ####    |L...#
            |        |         | ####
    """,
)
# All of the floor can be dug, but not all of it is over dry land.
LOFT = piece(
    "loft",
    """
       1      |   1
     ......#  | ......#
    A....b.#  |A....b.#
     #ooooo#  | #ooooo#
       ooo    |  .....
      .....   |  ......
      ......R |  ......R
      xxx###  |  ...###
              |  xxx
    """,
    first_stage=7,
)
# The pool asks for a shelf, but beyond it is only a wall.
DIVE = piece(
    "dive",
    """
          1  |      1
     ......  | ......
    A.b....  |A.b....
     #oo#xx  | #oo#xx
      oo   1 |  oo   1
     #..     | ...#
     #..R    |L...#
     ###     | ####
    """,
    urgent=True,
    first_stage=6,
)
POOL = piece(
    "pool",
    """
     .....  | ....  | .......  |     ..
    A.....R |A....R |A.......R | ......R
     #xSx#  | #Sx#  | #.....#  |A.....#
      xx  1 |  xx 1 | ##xSx##  | #xSx##
            |       |    x     |  xxx
    """,
    urgent=True,
)
CHASM = piece(
    "chasm",
    """
     .....  | .....
    A.....R |A.....
     #.s.#  | #.s..R
      ... 2 |  ...#
      xxx   |  ... 1
            |  xxx
    """,
    urgent=True,
)
# Three cross before the crust gives way, and every quota is more than three.
BRIDGE = piece(
    "bridge",
    """
     .....  | .....
    A.....R |A.....R
     #~~~#  | #~~~#
     #.s.#  | #xSx#
      ... 1 |   xx
      xxx   |
    """,
    leaky=True,
    urgent=True,
    first_stage=4,
)
# Harmless, but urgent: a shelf cannot floor the cells that a waiting crowd stands in.
LEDGE = piece(
    "ledge",
    """
       ..  |    ...
     ....R |   ....R
     ...#  | .....#
    A..s#  |A....s#
     ####  | ######
    """,
    urgent=True,
    first_stage=4,
)
SCARP = piece(
    "scarp",
    """
        ..
      ....R
     ....#
     ...s#
    A..s.#
     #####
    """,
    urgent=True,
    first_stage=12,
)
# One cell wide, with a low way out: a shelf cannot break the fall without stopping it up.
SHAFT = piece(
    "shaft",
    """
     ..     |  ..    | ....#
    A..     | A..    |A....#
     #.#    |  #.#   | #~###
     #.#    |  #.#   | #.#
     #.#  1 |  #.# 1 | #.#
     #.#    |  #.#   | #.#
     #.#.   | .#.#   | #.#.
     #p..R  |L..p#   | #p..R
     ####   | ####   | ####
    """,
    urgent=True,
)
CLIFF = piece(
    "cliff",
    """
     ...   | ...
    A...   |A...
     #..   | #..
      ..   |  ..
      ..   |  ..
      .. 1 |  .. 1
     #..   | ...#
     #p.R  |L.p.#
     ###   | ####
    """,
    urgent=True,
)
# A puffcap saves the fall, but only a shelf saves the landing.
PLUNGE = piece(
    "plunge",
    """
     ..      |   ..
    A..      |  A..
     #.#     |   #.#
     #.#     |   #.#
     #.#     |   #.#
     #.#     |   #.#
     #.#..   | ..#.#
     #p...R  |L...p#
     #Sx##   | ##xS#
    """,
    urgent=True,
    first_stage=11,
)
# The burrower drops the last few cells unhurt. Those behind it drop the whole way.
SINKHOLE = piece(
    "sinkhole",
    """
     ....#  | ....#
    A.b..#  |A..b.#
     #oo##  | #ooo#
      oo    |  oo
      ..    |  ..
      ..    |  ..
     #..    | ...#
     #p.R   |L..p#
     ###    | ####
    """,
    leaky=True,
    first_stage=7,
)
# As a sinkhole, but there is no air for the puffcap until the digging has begun. Those close
# behind the burrower get down unhurt, so it lies at the end of a long pen, where few are close.
WELL = piece(
    "well",
    """
     ......#   | ......#
    A.....b#   |A.....b#
     ###ooP#   | ###ooP#
        ooo    |    ooo
         oo    |     oo
         oo    |     oo
         #o#.  |    .#o#
         #o..R |   L..o#
         ####  |    ####
    """,
    leaky=True,
    first_stage=9,
)
# The burrow goes in the tunnel that the gnaw leaves.
DOGLEG = piece(
    "dogleg",
    """
       ooo   |   oo
     .oooo#  | .oooo#
    AgooBo#  |AgooBo#
     ###o##  | ###o##
        o  1 |    o  1
       #..   |  ...#
       #..R  | L...#
       ###   |  ####
    """,
    first_stage=8,
)
# A dogleg against the clock: the tunnel breaks out over blight.
BREACH = piece(
    "breach",
    """
       ooo    |   ooo
     .ooooo.. | .ooooo..
    AgoBooo.. |AgoBooo..
     ##o###xx | ##o###xx
       o    1 |   o    1
      #..     | ...#
      #..R    |L...#
      ###     | ####
    """,
    first_stage=14,
)
# Longer than one gnaw.
SEAM = piece(
    "seam",
    """
        oooo
     .ooooooo.
    AgoooooGo.R
     #########
    """,
    first_stage=13,
)
# The way on is behind the stream. The pool is too wide for a shelf to floor, and the roof too
# high for one to be a wall.
BRINK = piece(
    "brink",
    """
     ..       | ..
    A..       |A..
     #.     2 | #.     1
     .......  | .......
    L..c....  |L..c....
     ###xxxx  | ###....
         xx   |    xxxx
    """,
    urgent=True,
)
SUMP = piece(
    "sump",
    """
     ..      | ..
    A..      |A..
     #.    2 | #.    1
     ......  | .....
    L..c...  |L..c..
     ####xx  | ###..
             |    .. 1
             |    xx
    """,
    urgent=True,
    first_stage=6,
)
# Under a low roof a shelf is a wall.
CRAWL = piece(
    "crawl",
    """
     ..       |  ..
    A..       | A..
     #.     2 |  #.      1
     ..###..  |  ..###
    L...s...  | L...s..
     #####xx  |  #####.
              |       .
              |       x
    """,
    urgent=True,
    first_stage=10,
)
# The crust bears the curled one out and back, though not the stream. Released on time, it comes
# home with the chain unbroken.
SPUR = piece(
    "spur",
    """
     ..       | ..
    A..       |A..
     #.     2 | #.      1
     .....#   | ......#
    L..c..#   |L..c...#
     ###~##   | ###~~##
        .     |    ..
        x     |    xx
    """,
    leaky=True,
    urgent=True,
)

OBSTACLES = (
    PLUG,
    BANK,
    HATCH,
    LOFT,
    DIVE,
    POOL,
    CHASM,
    BRIDGE,
    LEDGE,
    SCARP,
    SHAFT,
    CLIFF,
    PLUNGE,
    SINKHOLE,
    WELL,
    DOGLEG,
    BREACH,
    SEAM,
    BRINK,
    SUMP,
    CRAWL,
    SPUR,
)
