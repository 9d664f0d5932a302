"""The grades of reasoning. Each tier has its own techniques and all of those below it."""

GLANCE = 1
COUNTING = 2
NEIGHBOURS = 3
GROVES = 4
WHAT_IF = 5

TOP_TIER = WHAT_IF
TIER_NAMES = {
    GLANCE: "glance",
    COUNTING: "counting",
    NEIGHBOURS: "neighbours",
    GROVES: "groves",
    WHAT_IF: "what-if",
}
