"""The tiers of reasoning. Each tier has its own techniques and all of those below it."""

GLANCE = 1
COUNTING = 2
NEIGHBOURS = 3
GROVES = 4
WHAT_IF = 5
BANDS = 6
DEEP_WHAT_IF = 7

# The tiers that the ladder climbs through, and to which a puzzle can be made.
TOP_TIER = WHAT_IF
TIER_NAMES = {
    GLANCE: "glance",
    COUNTING: "counting",
    NEIGHBOURS: "neighbours",
    GROVES: "groves",
    WHAT_IF: "what-if",
}
ALL_TIER_NAMES = TIER_NAMES | {BANDS: "bands", DEEP_WHAT_IF: "deep what-if"}
