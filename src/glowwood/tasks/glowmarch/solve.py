"""`glowmarch-solve`: clear a cavern with a whole timed plan, in one reply."""

import json

import msgspec

from glowwood.agents.replies import read_actions
from glowwood.core.actions import Verdict
from glowwood.core.data import convert
from glowwood.core.errors import InputError
from glowwood.games.glowmarch import AnyAction, EndRun, Retry, Start, State
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import MAX_TICK_COUNT
from glowwood.games.glowmarch.state import at_banner
from glowwood.tasks.glowmarch import explanations
from glowwood.tasks.glowmarch.cavern_task import CavernTask, cavern_of, reference_plan, setting
from glowwood.tasks.glowmarch.plans import actions_of, last_state, plan_of, wait
from glowwood.tasks.task import Metadata, Source

# The actions are shown with letters for numbers, so that an echo of the question is no answer.
ASK = f"""\
### Your plan

Clear the stage with one plan, which is played without your seeing it. These are its actions:

- {{"type": "place", "ability": ABILITY, "x": X, "y": Y}} places a mark. Name the ability in quotes.
- {{"type": "start"}} starts the stage. Marks before it are down before tick 1.
- {{"type": "tick", "count": N}} lets N ticks pass, up to {MAX_TICK_COUNT} at a time.
- {{"type": "undo"}} takes back the newest work that can still be undone, and refunds it.
- {{"type": "reclaim", "x": X, "y": Y}} lifts an untaken sigil, and refunds it.
- {{"type": "release", "x": X, "y": Y}} wakes the Chalkback that is curled there.

After your last action the stage plays on to its end. The plan fails if the rules refuse any action.
End your reply with the plan, as a JSON list of actions."""


class SolveCavern(CavernTask):
    name = "glowmarch-solve"

    def question(self, metadata: Metadata, *, picture: bool) -> str:
        charges = msgspec.structs.asdict(cavern_of(metadata).charges)
        in_hand = ", ".join(f"{ability} {count}" for ability, count in charges.items())
        return f"{setting(metadata, picture=picture)}\nCharges: {in_hand}\n\n{ASK}"

    def answer(self, metadata: Metadata, source: Source) -> str | None:
        plan = reference_plan(source)
        # A cavern that clears itself would pay for any reply.
        if not plan or last_state(cavern_of(metadata), []).phase == "stageClear":
            return None
        return json.dumps(msgspec.to_builtins(actions_of(plan)))

    def explain(self, metadata: Metadata, answer: str) -> list[str]:
        plan = plan_of(convert(json.loads(answer), list[AnyAction], "answer"))
        return explanations.how_to_clear(cavern_of(metadata), plan)

    def score(self, reply: str, metadata: Metadata, *, partial: bool) -> float:
        cavern = cavern_of(metadata)
        end = self._play(cavern, read_actions(reply))
        if end.phase == "stageClear":
            return 1.0
        # Those who would get home with no help earn nothing.
        if not partial or end.homed <= (unaided := last_state(cavern, []).homed):
            return 0.0
        return (end.homed - unaided) / (cavern.need - unaided)

    def _play(self, cavern: Cavern, actions: list[object]) -> State:
        # The stage is under way from the first, so a plan that forgets `start` means the same.
        state = at_banner(cavern, "playing")
        for data in actions:
            action = self.game.decode(data)
            if isinstance(action, Start) or state.phase != "playing":
                continue
            if isinstance(action, Verdict | Retry | EndRun) or not self.game.check(state, action):
                raise InputError("the plan has an action that is refused")
            state = self.game.apply(state, action)
        return wait(state, state.clock_ticks)
