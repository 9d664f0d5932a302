"""`glowmarch-predict`: say what becomes of the stream under given marks."""

import msgspec

from glowwood.agents.replies import final_answer
from glowwood.core.data import convert
from glowwood.core.rng import Rng
from glowwood.games.glowmarch import Place, rules
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import ABILITIES
from glowwood.games.glowmarch.paths import trace_paths
from glowwood.games.glowmarch.terrain import position
from glowwood.tasks.glowmarch import explanations
from glowwood.tasks.glowmarch.cavern_task import CavernTask, cavern_of, reference_plan, setting
from glowwood.tasks.glowmarch.plans import Move, Plan, first_tick, last_state, state_after
from glowwood.tasks.task import Metadata, Source

ASK = """\
### The marks

The player does just this, and then lets the stage run to its end:

{marks}

How many Chalkbacks get home, and how many drift away? Those still in the cavern at the end count as
neither. And on which tick does a Chalkback first leave the cavern, in either way? End your reply
with a JSON object, as {{"homed": H, "drifted": D, "firstTick": T}}."""

TRIES = 20
# The marks are a solution's, changed at random, so that the outcome cannot be assumed.
DROPPED, MOVED, ADDED = 0.15, 0.15, 0.5


class Outcome(msgspec.Struct, frozen=True, rename="camel"):
    homed: int
    drifted: int
    first_tick: int


class PredictCavern(CavernTask):
    name = "glowmarch-predict"

    def pose(self, source: Source, rng: Rng) -> Metadata | None:
        cavern = cavern_of({"level": source.level})
        solution = reference_plan(source) or []
        for _ in range(TRIES):
            plan = _legal(cavern, _varied(cavern, solution, rng))
            end = last_state(cavern, plan)
            if plan and end.homed + end.drifted:
                marks = [{"tick": tick, **msgspec.structs.asdict(mark)} for tick, mark in plan]
                return {"level": source.level, "marks": marks}
        return None

    def question(self, metadata: Metadata, *, picture: bool) -> str:
        marks = "\n".join(f"- {explanations.instruction(move)}." for move in _plan(metadata))
        return f"{setting(metadata, picture=picture)}\n\n{ASK.format(marks=marks)}"

    def answer(self, metadata: Metadata, source: Source) -> str:
        return msgspec.json.format(msgspec.json.encode(_outcome(metadata)), indent=0).decode()

    def explain(self, metadata: Metadata, answer: str) -> list[str]:
        first = _outcome(metadata).first_tick
        return explanations.what_happens(cavern_of(metadata), _plan(metadata), first)

    def score(self, reply: str, metadata: Metadata, *, partial: bool) -> float:
        given, true = convert(final_answer(reply), Outcome, "answer"), _outcome(metadata)
        if not partial or given.first_tick != true.first_tick:
            # The counts are easy to guess, so they earn nothing without the tick.
            return float(given == true)
        return (1 + (given.homed == true.homed) + (given.drifted == true.drifted)) / 3


def _plan(metadata: Metadata) -> list[Move]:
    return [Move(m["tick"], Place(m["ability"], m["x"], m["y"])) for m in metadata["marks"]]


def _outcome(metadata: Metadata) -> Outcome:
    cavern, plan = cavern_of(metadata), _plan(metadata)
    end = last_state(cavern, plan)
    first = first_tick(cavern, plan, lambda state: state.homed + state.drifted > 0)
    return Outcome(end.homed, end.drifted, first)


def _varied(cavern: Cavern, solution: Plan, rng: Rng) -> list[Move]:
    plan = []
    for tick, mark in solution:
        if isinstance(mark, Place) and not rng.chance(DROPPED):
            shift = rng.choice((-1, 1)) if rng.chance(MOVED) else 0
            plan.append(Move(tick, Place(mark.ability, mark.x + shift, mark.y)))
    if rng.chance(ADDED) or not plan:
        steps = trace_paths(state_after(cavern, plan, 0), cavern.clock_ticks).steps
        in_hand = [ability for ability in ABILITIES if cavern.charges[ability]]
        if steps and in_hand:
            plan.insert(0, Move(0, Place(rng.choice(in_hand), *position(rng.choice(steps)[1]))))
    return plan


def _legal(cavern: Cavern, plan: Plan) -> list[Move]:
    kept: list[Move] = []
    for move in plan:
        if rules.check(state_after(cavern, kept, move.tick), move.action):
            kept.append(move)
    return kept
