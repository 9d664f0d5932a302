"""The terms of a Glowmarch episode."""

from typing import Any

import msgspec

from glowwood.core.episode_rules import EpisodeRules, Outcome
from glowwood.core.rng import Rng
from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.constants import ABILITIES, BEAT_TICKS, MAX_TICK_COUNT
from glowwood.games.glowmarch.terrain import CELLS, position
from glowwood.games.glowmarch.view import Observation, state_from_observation

PLACEMENT_TRIES = 20


class GlowmarchEpisodeRules(EpisodeRules[Observation]):
    actions_per_level = 50
    notes = (
        "A level is a stage. A clear or a retry ends your turn at the banner, in phase stageIntro, "
        "so you see each cavern before anything moves. Place your marks there, then tick: the "
        f"first {BEAT_TICKS} ticks only run out the banner. Only the first stage needs start."
    )
    example = (
        {"type": "place", "ability": "shelf", "x": 4, "y": 7},
        {"type": "start"},
        {"type": "tick", "count": 120},
    )

    def to_banner(self, seen: Observation) -> dict[str, Any]:
        return {"type": "tick", "count": seen["beatTicks"]}

    def outcome(self, before: Observation, after: Observation) -> Outcome | None:
        return "cleared" if after["phase"] == "stageClear" != before["phase"] else None

    def news(self, before: Observation, after: Observation) -> list[str]:
        if after["phase"] == "stageIntro" != before["phase"]:
            return ["The stage starts over."]
        news = []
        if ticks := before["clockTicks"] - after["clockTicks"]:
            homed, drifted = after["homed"] - before["homed"], after["drifted"] - before["drifted"]
            news.append(f"In {ticks} ticks {homed} got home and {drifted} drifted.")
        if after["phase"] == "stageClear":
            news.append(f"Stage {after['stage']} is cleared, for {after['stageScore']} points.")
        elif after["phase"] == "done":
            news.append(f"The run ended with {after['homed']} home of {after['need']} needed.")
        return news

    def random_action(self, seen: Observation, turn: int) -> dict[str, Any]:
        rng = Rng("random", turn, *seen["rows"])
        if rng.chance(0.5):
            state = state_from_observation(seen)
            for _ in range(PLACEMENT_TRIES):
                place = Place(rng.choice(ABILITIES), *position(rng.below(CELLS)))
                if rules.check(state, place):
                    return dict(msgspec.to_builtins(place))
        if seen["phase"] == "waiting":
            return {"type": "start"}
        return {"type": "tick", "count": rng.between(1, MAX_TICK_COUNT // 3)}
