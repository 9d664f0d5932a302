"""The parts of a cavern that take no mark. See `sketches` for the key."""

from glowwood.games.glowmarch.caverns.pieces import Piece, piece


def _slope(heights: str) -> str:
    """The sketch of a floor with these heights, one digit a column."""
    floor = [int(height) for height in heights]
    rows = []
    for level in range(max(floor) + 1, -2, -1):
        row = "A" if level == floor[0] else " "
        for x, height in enumerate(floor):
            near = floor[max(0, x - 1) : x + 2]
            is_air = height <= level <= max(near) + 1
            row += "." if is_air else "#" if min(near) - 1 <= level < height else " "
        rows.append(row + ("R" if level == floor[-1] else ""))
    return "\n".join(rows)


def _slopes(name: str, profiles: str) -> Piece:
    return Piece(name, tuple(map(_slope, profiles.split())))


FLAT = _slopes("flat", "0 00 010 0110 101 1001")
CLIMB = _slopes("climb", "01 012 0112 0123 01223 01234")
DESCENT = _slopes("descent", "10 210 2110 3210")
DROP = piece(
    "drop",
    """
     ..
    A..
     #. 2
     #.R
     ##
    """,
)
TURN = piece(
    "turn",
    """
     ..    |    2    | ...
    A..    | ..      |A...
     #.  2 |A..      | #..
     ..#   | #.    2 | ##.  1
    L..#   | ....#   | ...#
     ###   |L....#   |L...#
           | #####   | ####
    """,
)
# Three walk over it to a dead end, and come back to follow the rest.
TRAPDOOR = piece(
    "trapdoor",
    """
        3   |    3
     ....#  | ....#
    A....#  |A....#
     #~###  | #~###
     #.   1 |  .   1
     #.     | ..#
     #.R    |L..#
     ##     | ###
    """,
    first_stage=3,
)
# The lie of the land, with each passage as often as it is to be drawn.
LANDFORMS = (
    (*[FLAT] * 3, *[CLIMB] * 3, *[DESCENT] * 3, *[TURN] * 3, DROP, TRAPDOOR),
    (FLAT, *[CLIMB] * 8, DESCENT, TURN, DROP, TRAPDOOR),
    (FLAT, *[CLIMB] * 5, DESCENT, TURN, *[DROP] * 3, *[TRAPDOOR] * 3),
)

CONFLUENCE = piece(
    "confluence",
    """
     ...   | ...   |   ..  |   ..
    A...T  |A...T  |   ..T |   ..T
     #.#   | #.#   | ...#  | ...#
     #.  1 |  .  1 |A...   |A...#
     #.    | ..#   | ##.   | ##.#
     #.R   |L..#   |  #.R  |  ..#
     ##    | ###   |  ##   | L..#
           |       |       |  ###
    """,
)
SPOUT = piece(
    "spout",
    """
    #..   |  >    | #...  | >
    #>.R  | ... 1 | #>..  |#.
    ###   |#...   | ##..  |#.R
          |#...R  |  #..R |##
          |####   |  ###  |
    """,
)
HAVEN = piece(
    "haven",
    """
     ...  |  ... | ....
    A.H.  | ..H. |A....
     ###  |A.### | #.H.
          | ##   | ####
    """,
)
# Loam that looks like the way on. `A` is a cell of the route.
FALSE_WALL = piece(
    "false wall",
    """
      1  1  |  1 1   |   1
     oo...  | oo...  | oo..
    Aoo...  |Aoo...  |Aoo..
     #####  | ###xx  | ##.. 1
            |        |   xx
    """,
)
FALSE_FLOOR = piece(
    "false floor",
    """
      1    |  1    |  1
     A     | A     | A
    ooo    |ooo    |ooo
     oo  1 |ooo    |... 1
    .... 1 | ...   |xxx
    xxxx   | ...   |
           | ###   |
    """,
)
