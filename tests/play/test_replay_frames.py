import msgspec
import pytest

from glowwood.core.data import convert
from glowwood.games import get_game
from glowwood.play import replay_frames
from tests.server.leaderboard.runs import END, SKIP, bot_actions, bot_run, tick


def stretch(game, state, actions, **more):
    data = {"game": game.slug, "state": game.dump_state(state), "actions": actions, **more}
    return convert(data, replay_frames.Stretch, "stretch")


def unreel(shot):
    frames = [shot["first"]]
    for changes in shot["changes"]:
        frames.append({**frames[-1], **changes})
    return frames


@pytest.fixture
def no_hurry(monkeypatch):
    monkeypatch.setattr(replay_frames, "BUDGET", 10**12)


@pytest.fixture
def no_time(monkeypatch):
    monkeypatch.setattr(replay_frames, "BUDGET", 0)


AWKWARD = {
    # Counts that are clamped, that run through both beats, and that a stage's end cuts short.
    "glowmarch": [tick(-5), tick(10**6), {"type": "retry"}, *[tick(600)] * 12, END, tick()],
    "tentwood": [tick(0), SKIP, {"type": "hint"}, tick(10**18), tick()],
}


@pytest.mark.usefixtures("no_time")
def test_one_step_a_call_passes_through_the_states_of_the_engine(game):
    actions = [tick(), "nonsense", *bot_actions(game.slug), *AWKWARD[game.slug]]
    expected = state = game.init(7)
    for action in actions:
        expected, verdict = game.attempt(expected, action)
        for ticks_done in range(4000):
            found = replay_frames.survey(stretch(game, state, [action], ticksDone=ticks_done))
            (cut,) = found.keyframes
            state = cut.state
            if found.ends:
                break
        assert (state, found.refusals) == (expected, [] if verdict else [(1, verdict)])


@pytest.mark.usefixtures("no_hurry")
def test_a_survey_cuts_at_each_level_and_finds_the_final_score(game):
    run = bot_run(game.slug, levels=2)
    found = replay_frames.survey(stretch(game, game.init(7), run["actions"]))
    assert len(found.ends) == len(run["actions"])
    assert (found.keyframes[-1].frame, found.scores[-1][1]) == (found.ends[-1], run["score"])
    start = replay_frames.Keyframe(0, 1, game.init(7))
    for cut, following in zip([start, *found.keyframes], found.keyframes, strict=False):
        first = sum(end <= cut.frame for end in found.ends)
        done = cut.frame - [0, *found.ends][first]
        steps = following.frame - cut.frame
        shot = replay_frames.frames(
            stretch(game, cut.state, run["actions"][first:], ticksDone=done, maxSteps=steps)
        )
        *frames, last = unreel(shot)
        assert (len(frames), last) == (steps, game.observe(following.state))
        assert {frame.get("stage") or frame["camp"] for frame in frames} == {cut.level}


@pytest.mark.usefixtures("no_hurry")
def test_a_solved_camp_has_a_finale_with_every_tent_and_a_skipped_one_has_none():
    game, actions = get_game("tentwood"), bot_actions("tentwood")
    found = replay_frames.survey(stretch(game, game.init(7), [*actions, SKIP]))
    ((frame, finale),) = found.finales
    pitched = {cell for cell, mark in enumerate(finale["marks"]) if mark == 1}
    assert pitched == {action["cell"] for action in actions if "cell" in action}
    assert (frame, finale["camp"], finale["score"]) == (found.keyframes[0].frame, 1, 150)


@pytest.mark.usefixtures("no_time")
def test_a_flood_of_skips_gets_only_the_calls_budget():
    game = get_game("tentwood")
    flood = stretch(game, game.init(7), [SKIP] * replay_frames.MAX_STRETCH)
    assert (replay_frames.survey(flood).ends, len(replay_frames.frames(flood)["changes"])) == (
        [1],
        1,
    )


def test_a_replay_opens_on_its_own_level_or_its_late_start(client, game):
    def start(**fields):
        body = {"replay": {**bot_run(game.slug), **fields}}
        return client.post("/ui/replays/open", json=body).json()["start"]

    level = game.observe(game.init(8))
    assert start(level=level)["state"] == game.dump_state(game.init(7, level=level))
    assert start(startAt=3)["level"] == 3


@pytest.mark.parametrize("route", ["survey", "frames"])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "there is no game"),
        ({"state": {}}, "bad state"),
        ({"actions": [0] * (replay_frames.MAX_STRETCH + 1)}, "`$.actions`"),
        ({"ticksDone": -1}, "`$.ticksDone`"),
        ({"maxSteps": 10**9}, "`$.maxSteps`"),
    ],
    ids=["game", "state", "actions", "ticksDone", "maxSteps"],
)
def test_a_bad_stretch_is_refused_with_its_cause(client, route, change, cause):
    game = get_game("tentwood")
    body = {**msgspec.to_builtins(stretch(game, game.init(7), [])), **change}
    answer = client.post(f"/ui/replays/{route}", json=body)
    assert answer.status_code == 400
    assert cause in answer.json()["message"]
