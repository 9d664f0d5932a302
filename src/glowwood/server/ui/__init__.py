"""Routes that only the browser pages use. They are private, and may change with any release."""

from glowwood.server.ui import daily, glowmarch, leaderboard, replays, tentwood

ROUTERS = [
    daily.router,
    glowmarch.router,
    leaderboard.router,
    replays.router,
    tentwood.router,
]
