"""One-to-one pairing of trees and tents: matching in a bipartite graph."""

from collections.abc import Iterator, Mapping, Sequence

Options = Mapping[int, Sequence[int]]


def pair_up(options: Options) -> dict[int, int] | None:
    """Give each seeker one of its options, no two the same: `{option: seeker}`, or `None`."""
    holder: dict[int, int] = {}
    return None if any(_left_out(options, holder)) else holder


def crowded(options: Options) -> tuple[set[int], set[int]]:
    """The seekers that some best pairing leaves out, and the too few options that they share."""
    holder: dict[int, int] = {}
    seekers, shared = set(), set()
    for group, wanted in _left_out(options, holder):
        seekers.update(group)
        shared.update(wanted)
    return seekers, shared


def _left_out(options: Options, holder: dict[int, int]) -> Iterator[tuple[list[int], list[int]]]:
    """Fill `holder`. For each seeker that finds no place, yield its rivals and their options."""
    held: dict[int, int] = {}
    for newcomer in options:
        wanted_by: dict[int, int] = {}
        option = _nearest_vacancy(newcomer, options, holder, wanted_by)
        if option is None:
            yield [newcomer, *(holder[wanted] for wanted in wanted_by)], list(wanted_by)
        while option is not None:
            seeker = holder[option] = wanted_by[option]
            held[seeker], option = option, held.get(seeker)


def _nearest_vacancy(
    newcomer: int, options: Options, holder: dict[int, int], wanted_by: dict[int, int]
) -> int | None:
    """Search breadth first for a chain of seekers who can each move over by one."""
    queue = [newcomer]
    for seeker in queue:
        for option in options[seeker]:
            if option not in wanted_by:
                wanted_by[option] = seeker
                if option not in holder:
                    return option
                queue.append(holder[option])
    return None


def without_slack(options: Options, holder: dict[int, int]) -> list[int]:
    """The seekers in groups that have just as many options as members (Hall's tight sets)."""
    spare = {option for wanted in options.values() for option in wanted if option not in holder}
    stuck = {seeker: option for option, seeker in holder.items()}
    while movers := [seeker for seeker in stuck if not spare.isdisjoint(options[seeker])]:
        spare.update(stuck.pop(seeker) for seeker in movers)
    return sorted(stuck)
