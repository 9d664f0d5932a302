"""What the Tentwood page needs beyond the API: broken rules, practice puzzles and "why?"."""

from typing import Annotated, Any, Literal

import msgspec
from litestar import Router, get, post

from glowwood.core.errors import InputError
from glowwood.games.tentwood import camps, deductions, formats, rules, search
from glowwood.games.tentwood.actions import AnyAction, Hint
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.state import GRASS, State, tents
from glowwood.games.tentwood.tiers import TIER_NAMES
from glowwood.server import today
from glowwood.server.http import AnyRequest, Reply, read_body, reply
from glowwood.server.workers import INLINE_EFFORT, offload

GAME = Tentwood()
MAX_ACTIONS = 200
# A smaller grid may not reach every tier, and a larger one takes too long to make for one reply.
MIN_SIDE, MAX_SIDE = 5, 20


class Moves(msgspec.Struct):
    state: Any
    actions: Annotated[list[AnyAction], msgspec.Meta(max_length=MAX_ACTIONS)]


class Order(msgspec.Struct):
    """A pasted `puzzle`, one made to a size and `tier`, or else a camp of the seed's ladder."""

    seed: int = 0
    level: int = 1
    rows: int = 0
    cols: int = 0
    tier: int | None = None
    puzzle: str | None = None


class Question(msgspec.Struct):
    state: Any


class Advice(msgspec.Struct, frozen=True):
    """It rests on the cells in `because`, and says to mark `tents` and `grass`, or to `clear`."""

    kind: Literal["deduction", "mistake", "search"]
    title: str
    sentence: str
    because: tuple[int, ...] = ()
    tents: tuple[int, ...] = ()
    grass: tuple[int, ...] = ()
    clear: tuple[int, ...] = ()


@post("/play")
async def play(request: AnyRequest) -> Reply:
    body = await read_body(request, Moves)
    state = GAME.load_state(body.state)
    return reply(
        play_moves(state, body.actions, INLINE_EFFORT)
        or await offload(play_moves, state, body.actions)
    )


@get("/choices")
async def choices() -> Reply:
    return reply({"tiers": list(TIER_NAMES.values()), "minSide": MIN_SIDE, "maxSide": MAX_SIDE})


@post("/practice")
async def practice(request: AnyRequest) -> Reply:
    order = await read_body(request, Order)
    _refuse_today(order.seed)
    return reply(await offload(begin_practice, order))


@post("/why")
async def why(request: AnyRequest) -> Reply:
    state = GAME.load_state((await read_body(request, Question)).state)
    _refuse_today(state.seed)
    return reply(await offload(advise, state))


def play_moves(
    state: State, actions: list[AnyAction], effort: float = float("inf")
) -> dict[str, Any] | None:
    """Play up to a refusal, a hint or the camp's end. `None` if that takes over `effort`."""
    applied, refusal, hinted, solution = 0, None, None, None
    for action in actions:
        verdict = GAME.check(state, action)
        if not verdict.ok:
            refusal = verdict.message
            break
        effort -= GAME.effort(state, action)
        if effort < 0:
            return None
        before, state = state, GAME.apply(state, action)
        applied += 1
        if state.camp != before.camp:
            # The page shows the finished camp, of which the new state keeps nothing.
            solution = _solution(before) if state.camps_solved > before.camps_solved else None
            break
        if isinstance(action, Hint):
            changed = (cell for cell, mark in enumerate(state.marks) if mark != before.marks[cell])
            hinted = next(changed, None)
            # One search is enough for one reply. The page sends the rest again.
            break
    news = {"applied": applied, "refusal": refusal, "hinted": hinted, "solution": solution}
    return _position(state) | news


def begin_practice(order: Order) -> dict[str, Any]:
    level = None
    if order.puzzle is not None:
        level = msgspec.to_builtins(formats.read_level(order.puzzle))
    elif order.tier is not None:
        if not (MIN_SIDE <= order.rows <= MAX_SIDE and MIN_SIDE <= order.cols <= MAX_SIDE):
            raise InputError(f"choose from {MIN_SIDE} to {MAX_SIDE} rows, and as many columns")
        level = msgspec.to_builtins(camps.make(order.rows, order.cols, order.tier, order.seed))
    state = GAME.init(order.seed, level=level, start_at=order.level)
    return _position(state) | {"seed": state.seed, "ladder": state.ladder, "level": level}


def advise(state: State) -> Advice:
    """The first mistake, since nothing sound follows from one; or else the simplest step."""
    answer, pitched = _solution(state), tents(state)
    grass = [cell for cell, mark in enumerate(state.marks) if mark == GRASS]
    wrong = sorted(set(pitched).difference(answer) | set(grass).intersection(answer))

    def place(cell: int) -> str:
        row, col = divmod(cell, state.puzzle.cols)
        return f"row {row + 1} column {col + 1}"

    if wrong:
        # A tent that visibly breaks a rule is the easiest mistake to see for oneself.
        cell = min(rules.faults(state).keys() & wrong, default=wrong[0])
        sentence = (
            f"The grass at {place(cell)} covers a cell that needs a tent."
            if cell in answer
            else f"The camp cannot be finished with a tent at {place(cell)}."
        )
        others = f" It is one of {len(wrong)} wrong marks." if len(wrong) > 1 else ""
        return Advice("mistake", "A mistake", sentence + others, clear=(cell,))
    if step := deductions.next_step(state.puzzle, pitched, grass):
        title = f"Tier {step.tier}: {TIER_NAMES[step.tier]}"
        return Advice("deduction", title, step.sentence, step.because, step.tents, step.grass)
    missing = set(answer).difference(pitched)
    if not missing:
        raise InputError("this camp is already solved")
    cell = min(missing)
    sentence = f"No short argument helps here. A full search puts a tent at {place(cell)}."
    return Advice("search", "Beyond the tiers", sentence, tents=(cell,))


def _solution(state: State) -> tuple[int, ...]:
    found = search.solutions(state.puzzle)
    if len(found) != 1:
        raise InputError("impossible state: a camp has exactly one solution")
    return found[0]


def _position(state: State) -> dict[str, Any]:
    return {"state": state, "observation": GAME.observe(state), "faults": rules.faults(state)}


def _refuse_today(seed: int) -> None:
    if seed == today.seed_of(today.today()):
        raise InputError("today's seed is kept for ranked runs: practise on it tomorrow")


router = Router("/ui/tentwood", route_handlers=[play, choices, practice, why])
