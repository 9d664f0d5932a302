"""A rough measure of how far each cell is from home. It orders the search and rules out nothing."""

from heapq import heappop, heappush

from glowwood.games.glowmarch import terrain as t

FAR = 400
# Seen from the Haven, so the cell below is one that a body would have to climb from.
WAYS = ((t.ABOVE, 1), (t.AHEAD[1], 1), (t.AHEAD[-1], 1), (t.BELOW, 4))


def distances(terrain: str) -> list[int]:
    """By cell, the length of the shortest way to a Haven through anything but basalt."""
    terrain = t.walled(terrain)
    found = [FAR] * len(terrain)
    frontier = [(0, cell) for cell, kind in enumerate(terrain) if kind == t.HAVEN]
    while frontier:
        distance, cell = heappop(frontier)
        if distance < found[cell]:
            found[cell] = distance
            for neighbours, length in WAYS:
                if found[neighbours[cell]] == FAR and terrain[neighbours[cell]] != t.BASALT:
                    heappush(frontier, (distance + length, neighbours[cell]))
    return found
