"""The search over timed plans. Kept plans take turns at trying a few changes each."""

from glowwood.games.glowmarch.deep.compiled.archive import keep
from glowwood.games.glowmarch.deep.compiled.compiling import compiled, entry_point
from glowwood.games.glowmarch.deep.compiled.draws import below
from glowwood.games.glowmarch.deep.compiled.records import (
    AHEAD,
    CELLS,
    CURL,
    KIND,
    LAY,
    MOST_STEPS,
    RELEASE,
    STEP,
    TICK,
    TICKS,
    UNDO,
    WALL,
    Record,
)
from glowwood.games.glowmarch.deep.compiled.stream import play

CHANGES_A_TURN = 24
CONTENDERS = 6
# What a change costs besides its moves, so that a search with nothing left to try ends.
CHANGE_WORK, RUN_WORK = 8, 60
CURL_TICKS = int(TICKS[-1])
LONGEST_WALL = 300


@entry_point
def count_home(runs: Record, plan: Record) -> int:
    """How many a plan brings home; none if it is illegal or loses the quota."""
    run = runs[0]
    spare = run.cohort - run.need
    is_legal = play(run, plan, spare)
    return int(run.homed) if is_legal and run.drifted <= spare else 0


@entry_point
def explore(
    runs: Record,
    searches: Record,
    nodes: Record,
    tiers: Record,
    tried: Record,
    seeds: Record,
    work: int,
) -> bool:
    """Search until the quota is met by the search's first plan, or `work` moves have been made."""
    run, search = runs[0], searches[0]
    plan, base = search.plans[0], search.plans[1]
    for seed in range(len(seeds)):
        _copy(seeds[seed], plan)
        if _try(search, run, plan, nodes, tiers, tried):
            return True
    while run.moves < work and search.live:
        _copy(nodes[_choose(search, nodes)].plan, base)
        _note_options(search, run, base)
        for _ in range(CHANGES_A_TURN):
            _copy(base, plan)
            _change(search, run, plan, nodes)
            if _try(search, run, plan, nodes, tiers, tried):
                return True
    return False


@compiled
def _try(
    search: Record, run: Record, plan: Record, nodes: Record, tiers: Record, tried: Record
) -> bool:
    run.moves += CHANGE_WORK
    key, marks = 1, 0
    for index in range(1, plan[0] + 1):
        key = (key * 1_000_003 + plan[index]) % 1_099_511_627_689
        marks += (_kind(plan[index]) < RELEASE) - (_kind(plan[index]) == UNDO)
    if marks > search.most_marks or tried[key % len(tried)] == key:
        return False
    tried[key % len(tried)] = key
    run.moves += RUN_WORK
    # A run forgets its options, and this turn's further changes still need them.
    options = run.options
    is_legal = play(run, plan, search.patience)
    run.options = options
    if is_legal and run.homed < run.need:
        keep(search, run, plan, nodes, tiers)
    return bool(is_legal and run.homed >= run.need)


@compiled
def _choose(search: Record, nodes: Record) -> int:
    """Of a few nodes that hold a feat, the one that has had the fewest turns for its promise."""
    chosen, least = search.holders[0], 1e18
    for _ in range(CONTENDERS):
        slot = below(search, search.live)
        while nodes[search.holders[slot]].feats <= 0 and search.live > 1:
            search.live -= 1
            search.holders[slot] = search.holders[search.live]
            slot = below(search, search.live)
        node = nodes[search.holders[slot]]
        rank = (node.turns + 1) / node.promise
        if rank < least:
            chosen, least = search.holders[slot], rank
    nodes[chosen].turns += 1
    return int(chosen)


@compiled
def _note_options(search: Record, run: Record, plan: Record) -> None:
    """Find what could be added to the plan, now and then after dropping a step from it."""
    if plan[0] and (plan[0] >= search.most_marks or not below(search, 4)) and below(search, 5):
        _drop(plan, 1 + below(search, plan[0]))
    for kind in range(RELEASE):
        run.spare[kind] = run.hand[kind]
    for index in range(1, plan[0] + 1):
        kind = _kind(plan[index])
        if kind < RELEASE:
            run.spare[kind] -= 1
        run.spare[LAY] += kind == UNDO
    run.noting = 1
    play(run, plan, search.patience)
    run.noting = 0


@compiled
def _change(search: Record, run: Record, plan: Record, nodes: Record) -> None:
    draw = below(search, 24)
    if plan[0] and (draw < 3 or not run.options):
        _nudge(search, plan, 1 + below(search, plan[0]))
    elif draw == 3:
        other = nodes[search.holders[below(search, search.live)]].plan
        for index in range(1, other[0] + 1):
            if below(search, 4):
                _insert(plan, other[index])
    elif run.options:
        _add_option(search, run, plan)


@compiled
def _add_option(search: Record, run: Record, plan: Record) -> None:
    low, high = 0, run.options - 1
    drawn = below(search, run.weight[high])
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if run.weight[middle] > drawn else (middle + 1, high)
    step = run.option[low]
    if _kind(step) == WALL:
        held = STEP + below(search, min(run.undo_ticks, LONGEST_WALL) - STEP)
        _insert(plan, step + (LAY - WALL) * KIND)
        step += (UNDO - WALL) * KIND + held * TICK
    elif _kind(step) == RELEASE:
        step += STEP * (1 + below(search, CURL_TICKS // STEP - 2)) * TICK
    _insert(plan, step)


@compiled
def _nudge(search: Record, plan: Record, index: int) -> None:
    """Move a step a cell to the side, or send it earlier or later."""
    step = plan[index]
    cell = step % KIND
    beside = AHEAD[below(search, 2), cell]
    if _kind(step) < RELEASE and beside < CELLS - 1 and below(search, 3 if step < TICK else 2):
        for other in range(1, plan[0] + 1):
            plan[other] += (beside - cell) * (plan[other] % KIND == cell)
    else:
        _remove(plan, index)
        tick = step // TICK + below(search, 10 * STEP) - 5 * STEP
        _insert(plan, max(0, tick) * TICK + step % TICK)


@compiled
def _drop(plan: Record, index: int) -> None:
    """Remove a step, and the undo or release that went with it."""
    step = plan[index]
    ending = (RELEASE if _kind(step) == CURL else UNDO) * KIND + step % KIND
    _remove(plan, index)
    for later in range(plan[0], index - 1, -1):
        if plan[later] % TICK == ending:
            _remove(plan, later)


@compiled
def _remove(plan: Record, index: int) -> None:
    for later in range(index, plan[0]):
        plan[later] = plan[later + 1]
    plan[0] -= 1


@compiled
def _insert(plan: Record, step: int) -> None:
    """Put a step after all those that are sent no later, unless the plan has it or is full."""
    index = plan[0]
    for other in range(1, index + 1):
        if plan[other] == step:
            return
    if index < MOST_STEPS:
        while index and plan[index] // TICK > step // TICK:
            plan[index + 1] = plan[index]
            index -= 1
        plan[index + 1] = step
        plan[0] += 1


@compiled
def _copy(source: Record, target: Record) -> None:
    for index in range(source[0] + 1):
        target[index] = source[index]


@compiled
def _kind(step: int) -> int:
    return step % TICK // KIND
