"""The terms of a Tentwood episode."""

from typing import Any

from glowwood.core.episode_rules import EpisodeRules, Outcome
from glowwood.core.rng import Rng
from glowwood.games.tentwood.scoring import TICKS_PER_SECOND
from glowwood.games.tentwood.view import Observation


class TentwoodEpisodeRules(EpisodeRules[Observation]):
    actions_per_level = 100
    notes = (
        "A level is a camp, and a camp that you skip with breakCamp uses one up. Once the clock "
        "runs, each accepted action costs one second of daylight, so you need not send tick. "
        "Only tents count: grass is optional."
    )
    example = (
        {"type": "setMark", "cell": 3, "mark": 1},
        {"type": "setMark", "cell": 10, "mark": 1},
    )

    def time_charge(self) -> dict[str, Any]:
        return {"type": "tick", "count": TICKS_PER_SECOND}

    def outcome(self, before: Observation, after: Observation) -> Outcome | None:
        left = after["lastCamp"]
        if left is None or after["camp"] == before["camp"]:
            return None
        if not left["solved"]:
            return "skipped"
        return "hinted" if left["hintsUsed"] else "cleared"

    def news(self, before: Observation, after: Observation) -> list[str]:
        camp, points = before["camp"], after["score"] - before["score"]
        news = []
        if outcome := self.outcome(before, after):
            verb = "skipped" if outcome == "skipped" else "solved"
            news.append(f"Camp {camp} is {verb}, for {points} points.")
        elif conflicts := after["conflicts"] - before["conflicts"]:
            news.append(f"New conflicts: {conflicts}.")
        if not after["daylightTicks"]:
            news.append("Daylight ran out.")
        return news

    def random_action(self, seen: Observation, turn: int) -> dict[str, Any]:
        cells = [cell for cell, kind in enumerate("".join(seen["board"])) if kind != "T"]
        return {"type": "cycle", "cell": Rng("random", turn, *seen["board"]).choice(cells)}
