"""Which tricks each level of a pack may use, so that none carries over a third of a grade."""

# By grade, the tricks of ten levels in turn. No trick has more than three turns. Each turn of
# grade 4 has a pair that is often found together, and grade 5 has no shelves.
TURNS = {
    3: (
        "stacked-stream early-release way-back passing-wall",
        "ride-the-shaft cut-shelf shelf-wall pioneer",
        "shelf-twice crust-counter worn-on-purpose",
        "stacked-stream early-release shut-the-door passing-wall",
        "way-back ride-the-shaft cut-shelf",
        "shelf-wall pioneer shelf-twice crust-counter",
        "stacked-stream worn-on-purpose shut-the-door passing-wall",
        "early-release way-back ride-the-shaft",
        "cut-shelf shelf-wall pioneer shelf-twice",
        "crust-counter worn-on-purpose shut-the-door",
    ),
    4: (
        "crust-counter worn-on-purpose early-release shut-the-door",
        "stacked-stream way-back early-release",
        "cut-shelf pioneer shelf-twice",
        "crust-counter worn-on-purpose ride-the-shaft passing-wall",
        "way-back pioneer shelf-wall passing-wall",
        "stacked-stream worn-on-purpose ride-the-shaft",
        "crust-counter cut-shelf shut-the-door shelf-twice",
        "stacked-stream early-release passing-wall",
        "way-back pioneer shelf-wall shelf-twice shut-the-door",
        "cut-shelf shelf-wall ride-the-shaft",
    ),
    5: (
        "crust-counter worn-on-purpose",
        "way-back stacked-stream",
        "early-release pioneer",
        "crust-counter ride-the-shaft",
        "way-back worn-on-purpose",
        "early-release stacked-stream",
        "crust-counter pioneer",
        "way-back ride-the-shaft",
        "early-release worn-on-purpose",
        "stacked-stream pioneer ride-the-shaft",
    ),
}


def allowed_tricks(grade: int, seed: int, number: int) -> frozenset[str]:
    turns = TURNS.get(grade, ("",))
    return frozenset(turns[(seed + number) % len(turns)].split())
