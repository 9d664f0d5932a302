"""The routes behind Glowmarch's page, checked against the engine played one action at a time."""

import random

import pytest
from msgspec.structs import replace

from glowwood.games.glowmarch import marks
from glowwood.games.glowmarch.constants import ABILITIES
from glowwood.games.glowmarch.terrain import CELLS, WIDTH, cell_at, position
from glowwood.server import today
from tests.games.glowmarch.drawing import GAME, Run, level
from tests.server.mutations import mutated

BUSY = """
    >.....oo...<
    ##~~##oo####
    #....x.....H
    ##o#########
"""
POOL = """
    >...........H
    #######xxx###
"""
START = {"type": "start"}
TICK = {"type": "tick"}


def place(ability, x, y):
    return {"type": "place", "ability": ability, "x": x, "y": y}


def moment(state, at=0, moves=(), **more):
    moves = [{"tick": tick, "action": action} for tick, action in moves]
    return {"state": GAME.dump_state(state), "tick": 0, "at": at, "moves": moves, **more}


def ask(client, route, *args, **more):
    response = client.post(f"/ui/glowmarch/{route}", json=moment(*args, **more))
    assert response.status_code == 200, response.text
    return response.json()


def whole_frames(reply):
    frames, frame = [], {"bodies": {}}
    for changes in reply["frames"]:
        bodies = frame["bodies"] | changes.get("bodies", {})
        frame = frame | changes | {"bodies": {key: body for key, body in bodies.items() if body}}
        frames.append(frame)
    return frames


def played(state, moves, until):
    """The state on each tick, with that tick's moves made."""
    states = []
    for now in range(until + 1):
        state = GAME.step(state, TICK) if now else state
        for tick, action in moves:
            state = GAME.step(state, action) if tick == now else state
        states.append(state)
    return states


def cells_in(hexadecimal):
    return {cell for cell in range(CELLS) if int(hexadecimal, 16) >> cell & 1}


def test_each_frame_is_what_the_engine_shows_on_that_tick(client):
    state = Run(BUSY, cohort=8, cadence=7).state
    moves = [
        (0, place("gnaw", 5, 0)),
        (0, START),
        (30, place("curl", 0, 5)),
        (50, place("shelf", 2, 2)),
    ]
    reply = ask(client, "frames", state, 25, moves)
    states = played(state, moves, 85)

    assert [verdict.get("reason") for verdict in reply["verdicts"]] == [
        None,
        None,
        "not_passable",
        None,
    ]
    assert reply["checkpoints"] == [
        {"tick": t, "state": GAME.dump_state(states[t])} for t in (50, 85)
    ]
    for tick, frame, state in zip(range(25, 86), whole_frames(reply), states[25:], strict=True):
        seen = GAME.observe(state)
        del seen["spawnTicks"]
        bodies = [
            (c["x"], c["y"], c["mode"], tick + c["ticksLeft"]) for c in seen.pop("chalkbacks")
        ]
        assert [(*position(b[0]), b[2], b[3]) for b in frame["bodies"].values()] == bodies
        assert {key: frame[key] for key in seen} == seen


def test_a_quiet_tick_sends_little_more_than_the_clock(client):
    reply = ask(client, "frames", Run(POOL).tick(1).state)
    assert reply["frames"][1] == {"clockTicks": 2998}


def test_the_lit_cells_and_the_ghost_of_a_shelf_agree_with_the_engine(client):
    state = Run(BUSY, cohort=8, cadence=7).place("curl", 9, 2).tick(40).state
    frame = ask(client, "frames", state)["frames"][0]
    for ability in ABILITIES:
        legal = {
            c for c in range(CELLS) if GAME.is_valid_action(state, place(ability, *position(c)))
        }
        assert cells_in(frame["open"][ability]) == legal
    span = client.post("/ui/glowmarch/constants").json()["shelfSpan"]
    for centre in cells_in(frame["open"]["shelf"]):
        ghost = {centre + dx for dx in span if 0 <= centre % WIDTH + dx < WIDTH}
        assert ghost & cells_in(frame["floorable"]) == set(marks.shelf_cells(state, centre))


@pytest.mark.parametrize("at", [20, 63, 64, 500])
def test_frames_stop_one_tick_before_the_run_is_lost(client, at):
    reply = ask(client, "frames", Run(POOL).state, at, [(0, START), (70, place("shelf", 8, 1))])
    last = GAME.load_state(reply["checkpoints"][-1]["state"])
    assert (last.phase, GAME.step(last, TICK).phase) == ("playing", "done")
    assert [frame["brink"] for frame in whole_frames(reply)][-1:] == [True]
    assert reply["first"] + len(reply["frames"]) - 1 == 67
    assert reply["verdicts"][-1]["reason"] == "too_late"


def test_frames_stop_at_a_clear_and_a_move_crosses_the_beat(client):
    state = Run(">.H").state
    cleared = ask(client, "frames", state, 0, [(0, START)])
    assert whole_frames(cleared)[-1]["phase"] == "stageClear"
    tick = len(cleared["frames"]) - 1
    onward = ask(client, "frames", state, tick, [(0, START), (tick, {"type": "tick", "count": 60})])
    assert [(frame["stage"], frame["phase"]) for frame in onward["frames"]] == [(2, "stageIntro")]


def test_the_trail_follows_the_stream_with_and_without_a_mark(client):
    state = Run(POOL, cohort=3).state
    walk = [[x, x + 1] for x in range(12)]
    lost = ask(client, "trail", state)
    assert lost["steps"] == [*walk[:7], [7, cell_at(7, 1)]]
    assert (lost["losses"], lost["homed"], lost["drifted"]) == ([cell_at(7, 1)], 0, 3)
    saved = ask(client, "trail", state, mark=place("shelf", 8, 1))
    assert saved == {"steps": walk, "losses": [], "homed": 3, "drifted": 0, "whole": True}
    assert ask(client, "trail", state, mark=place("shelf", -1, 99)) == lost


def test_the_trail_of_a_huge_cavern_is_cut_short_and_says_so(client):
    state = Run(">....", cohort=200, cadence=1, clockTicks=100_000).state
    assert ask(client, "trail", state)["whole"] is False


@pytest.mark.parametrize("opening", [[], [(0, START)], [(0, START), (0, {"type": "retry"})]])
def test_a_solution_clears_the_stage_when_made_on_its_ticks(client, opening):
    state = Run(POOL, cohort=2, charges={"shelf": 1}).state
    at = 40 if len(opening) == 1 else 0
    found = ask(client, "solution", state, at, opening)
    state = played(state, opening, at)[-1]
    moves = [(move["tick"] - at, move["action"]) for move in found["moves"]]
    state = replace(state, phase="playing", beat_ticks=0)
    end = next(s for s in played(state, moves, 200) if s.phase != "playing")
    assert (end.phase, end.stage_score) == ("stageClear", found["stageScore"])


def test_there_is_no_solution_to_a_lost_stage(client):
    assert ask(client, "solution", Run(POOL, charges={}).state) is None


@pytest.mark.parametrize("route", ["trail", "solution"])
def test_todays_seed_gets_no_help(client, route):
    state = replace(Run(POOL).state, seed=today.seed_of(today.today()))
    response = client.post(f"/ui/glowmarch/{route}", json=moment(state))
    assert response.status_code == 400
    assert "today's seed" in response.json()["message"]


@pytest.mark.parametrize(
    ("at", "moves", "cause"),
    [
        (601, [], "0 to 600 ticks"),
        (0, [(5, START), (4, START)], "in order"),
        (0, [(0, START)] * 501, "length <= 500"),
        (0, [(0, START), (0, {"type": "tick", "count": 600})], "one tick, or the rest of a beat"),
        (0, [(0, {"type": "fly"})], "fly"),
    ],
)
def test_a_request_for_unbounded_or_senseless_work_is_a_400(client, at, moves, cause):
    response = client.post("/ui/glowmarch/frames", json=moment(Run(POOL).state, at, moves))
    assert response.status_code == 400
    assert cause in response.json()["message"]


def test_a_damaged_request_is_never_a_500(client):
    state = Run(BUSY, cohort=8, cadence=7).place("shelf", 2, 2).tick(30).state
    body = moment(state, 9, [(3, {"type": "undo"}), (12, place("gnaw", 5, 0))])
    rng = random.Random(1)
    replies = [client.post("/ui/glowmarch/frames", json=mutated(rng, body)) for _ in range(200)]
    assert {reply.status_code for reply in replies} == {200, 400}


def test_a_stream_is_hopeless_only_once_no_move_is_left(client):
    state = Run(POOL, charges={"shelf": 1}).state
    assert ask(client, "hopeless", state, 1, [(0, START)]) is False
    for x, hopeless in (9, True), (8, False):
        moves = [(0, START), (0, place("shelf", x, 1))]
        # By then the shelf can no longer be undone.
        assert ask(client, "hopeless", state, 50, moves) is hopeless


def test_a_proof_gives_its_moves_on_the_pages_ticks_unless_it_fails(client):
    def follow(*actions):
        body = {"level": level(POOL), "actions": actions}
        return client.post("/ui/glowmarch/proof", json=body).json()

    shelf, wait = place("shelf", 8, 1), {"type": "tick", "count": 600}
    found = follow(START, {"type": "tick", "count": 20}, shelf, wait)
    assert (found["moves"], found["allHome"]) == ([{"tick": 20, "action": shelf}], True)
    assert follow(START, wait) is None
