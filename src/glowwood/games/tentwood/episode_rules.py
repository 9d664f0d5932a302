"""How agents play Tentwood in an episode."""

from typing import Any

from glowwood.core.actions import Action
from glowwood.core.episode_rules import Conditions, EpisodeRules, Outcome
from glowwood.core.rng import Rng
from glowwood.core.rule_text import action_table, without_choices
from glowwood.games.tentwood import rule_text
from glowwood.games.tentwood.actions import BreakCamp, Cycle, Hint, SetMark, Sweep
from glowwood.games.tentwood.scoring import TICKS_PER_SECOND
from glowwood.games.tentwood.text import unpaired
from glowwood.games.tentwood.view import Observation, cells_of

# On a pack there is a turn for each tent, and these as well.
SPARE_TURNS = 5

CHARGED = f"""\
### Daylight

{rule_text.daylight()} From your first mark on, each accepted action
costs one second. Thinking costs none."""
NOT_CHARGED = "Daylight stands still in this episode, so you can ignore it."
ONE_ATTEMPT = f"""\
You have one attempt: **a tent cannot be taken back**, and the attempt is lost at the first
conflict. {rule_text.CONFLICT} Nothing else tells you that a tent is wrong, so work
out the solution before you pitch."""
ONE_ATTEMPT_ACTIONS = rule_text.ACTIONS | {
    "setMark": (
        rule_text.ACTIONS["setMark"][0],
        "Pitches a tent (1), lays grass (2), or clears grass (0)",
    ),
    "endRun": ("", "Gives the level up"),
}


class TentwoodEpisodeRules(EpisodeRules[Observation]):
    """On one attempt tents stay where they are pitched.

    A camp is solved the moment that its tents are right, so a player who could move them could
    try one guess after another, with the conflicts as a guide.
    """

    actions_per_level = 100

    def briefing(self, conditions: Conditions) -> str:
        sections = [rule_text.puzzle_rules(), f"{rule_text.CELLS} {rule_text.GRASS}"]
        unused = {"tick"} if conditions.hints else {"tick", "hint"}
        if conditions.one_attempt:
            unused |= {"cycle", "sweep", "breakCamp"}
            notes = [ONE_ATTEMPT]
        else:
            sections += [rule_text.CONFLICTS, "### Scoring"]
            sections.append(rule_text.scoring(hints=conditions.hints))
            notes = ["A level is a camp, and one that you skip uses up a level."]
        if not conditions.hints:
            notes.append("There are no hints.")
        actions = ONE_ATTEMPT_ACTIONS if conditions.one_attempt else rule_text.ACTIONS
        sections += ["### Actions", action_table(actions, unused), " ".join(notes)]
        if not conditions.one_attempt:
            sections.append(CHARGED if conditions.charge_time else NOT_CHARGED)
        return without_choices("\n\n".join(sections))

    def example(self, seen: Observation) -> list[dict[str, Any]]:
        return [{"type": "setMark", "cell": cell, "mark": 2} for cell in cells_of(seen, "-.")[:2]]

    def actions_for(self, seen: Observation) -> int:
        return self.actions_per_level + seen["rows"] * seen["cols"]

    def turns_for(self, seen: Observation) -> int:
        return len(seen["trees"]) + SPARE_TURNS

    def forbids(self, seen: Observation, action: Action, conditions: Conditions) -> str | None:
        if isinstance(action, Hint) and not conditions.hints:
            return "there are no hints in this episode"
        if conditions.one_attempt and isinstance(action, BreakCamp):
            return "this camp cannot be skipped; endRun gives it up"
        if conditions.one_attempt and _removes_a_tent(seen, action):
            return "this level allows one attempt, so a tent cannot be taken back"
        return None

    def failure(self, seen: Observation) -> str | None:
        if seen["conflicts"]:
            return "The last tent played is in conflict."
        if sum(seen["rowCounts"]) < len(seen["trees"]):
            return None
        return unpaired(seen) or "There is a tent for each tree, but the clues are not met."

    def restrict(self, seen: Observation, conditions: Conditions) -> Observation:
        return seen if conditions.hints else {**seen, "hintsLeft": 0}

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
        cells = cells_of(seen, "A-.")
        return {"type": "cycle", "cell": Rng("random", turn, *seen["board"]).choice(cells)}


def _removes_a_tent(seen: Observation, action: Action) -> bool:
    match action:
        case Cycle(cell) | SetMark(cell, 0 | 2):
            return cell in cells_of(seen, "A")
    return isinstance(action, Sweep) and any(seen["rowCounts"])
