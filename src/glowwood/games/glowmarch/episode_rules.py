"""How agents play Glowmarch in an episode."""

from typing import Any

import msgspec

from glowwood.core.actions import Action
from glowwood.core.episode_rules import Conditions, EpisodeRules, Outcome
from glowwood.core.rng import Rng
from glowwood.core.rule_text import action_table, without_choices
from glowwood.games.glowmarch import rule_text, rules
from glowwood.games.glowmarch.actions import Place, Retry
from glowwood.games.glowmarch.constants import ABILITIES, BEAT_TICKS, MAX_TICK_COUNT, MOVE_TICKS
from glowwood.games.glowmarch.terrain import CELLS, position
from glowwood.games.glowmarch.text import quota_out_of_reach
from glowwood.games.glowmarch.view import Observation, state_from_observation

PLACEMENT_TRIES = 20
# For a user's or a pack's cavern, beyond the ticks that it takes to run out the clock.
ACTIONS_FOR_A_CAVERN = 200
TURNS_FOR_A_CAVERN = 40

FIRST_STAGE = """\
A level is a stage. It opens in phase `waiting`: place any marks, then send `start`, then `tick`.
To act at an exact moment, put ticks and marks in one list, in the order in which they happen."""
LATER_STAGES = f"""\
A clear or a `retry` ends your turn. You then see the cavern in phase `stageIntro`, with nothing
moving yet. Place your marks first, and do not send `start`:
the first {BEAT_TICKS} ticks only run out the banner, and the tick after them is the stage's tick 1.
A missed quota ends the episode."""
ONE_ATTEMPT = """\
You have one attempt, and it ends as soon as too many have drifted for the quota to be met. Once
the quota is met, send `advance` or tick until the stage ends: only then is it cleared."""
ONE_ATTEMPT_ACTIONS = rule_text.ACTIONS | {"endRun": ("", "Gives the level up")}


class GlowmarchEpisodeRules(EpisodeRules[Observation]):
    actions_per_level = 50

    def briefing(self, conditions: Conditions) -> str:
        unused = {"setPace", "retry"} if conditions.one_attempt else {"setPace"}
        sections = [rule_text.puzzle_rules()]
        if not conditions.one_attempt:
            sections += ["### Scoring", rule_text.scoring()]
        actions = ONE_ATTEMPT_ACTIONS if conditions.one_attempt else rule_text.ACTIONS
        sections += ["### Actions", action_table(actions, unused), FIRST_STAGE]
        sections.append(ONE_ATTEMPT if conditions.one_attempt else LATER_STAGES)
        return without_choices("\n\n".join(sections))

    def example(self, seen: Observation) -> list[dict[str, Any]]:
        tick = {"type": "tick", "count": MOVE_TICKS["walking"]}
        return [{"type": "start"}, tick] if seen["phase"] == "waiting" else [tick]

    def actions_for(self, seen: Observation) -> int:
        return ACTIONS_FOR_A_CAVERN + seen["clockTicks"] // MAX_TICK_COUNT

    def turns_for(self, seen: Observation) -> int:
        return TURNS_FOR_A_CAVERN

    def forbids(self, seen: Observation, action: Action, conditions: Conditions) -> str | None:
        if conditions.one_attempt and isinstance(action, Retry):
            return "there is no retry: this level allows one attempt"
        return None

    def failure(self, seen: Observation) -> str | None:
        return quota_out_of_reach(seen)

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
