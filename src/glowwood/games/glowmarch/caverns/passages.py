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
     #.   1 |  .   2
     #.     | ..#
     #.R    |L..#
     ##     | ###
    """,
    first_stage=3,
)
# Each as often as it is to be drawn.
PASSAGES = (*[FLAT] * 3, *[CLIMB] * 4, *[DESCENT] * 3, *[TURN] * 4, DROP, TRAPDOOR)

CONFLUENCE = piece(
    "confluence",
    """
     ...   | ...
    A...T  |A...T
     #.#   | #.#
     #.  1 |  .  1
     #.    | ..#
     #.R   |L..#
     ##    | ###
    """,
)
SPOUT = piece(
    "spout",
    """
    #..   |  >    | #...
    #>.R  | ... 1 | #>..
    ###   |#...   | ##..
          |#...R  |  #..R
          |####   |  ###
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
DEAD_END = piece(
    "dead end",
    """
       1  1 |   1  1 |  1    |   1   |  1
     ooo... | oo.... |A      |A      |A
    Aooo... |Aoo.... |ooo    |ooo    |ooo
     ###### | ###xxx | oo  1 |ooo    |... 1
            |        |.... 1 | ...   |xxx
            |        |xxxx   | ...   |
            |        |       | ###   |
    """,
)
