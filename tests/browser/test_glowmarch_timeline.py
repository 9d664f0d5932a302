"""The page's timeline under a storm of moves and rewinds, with answers that come back late."""

from glowwood.core.replay import Replay
from glowwood.core.rng import Rng
from glowwood.games.glowmarch.constants import ABILITIES
from tests.browser.marching import GAME
from tests.games.glowmarch.drawing import level

CAVERN = level(
    """
    >.....oo...#
    ##~~##oo####
    #....x.....H
    ##o#########
    """,
    cohort=5,
    cadence=11,
    clockTicks=260,
    steadyTicks=50,
)
SHOWN = ["phase", "score", "clockTicks", "steadyTicks", "charges", "rows", "wearRows", "sigils"]
BLANK = '<link rel="icon" href="data:,">'

# An answer is held until a step says "answer", so that a seed's storm is the same on any machine.
STORM = """async ({ level, steps }) => {
    const { Timeline } = await import("/static/glowmarch/timeline.js");
    const { beginRun, replayOf } = await import("/static/glowmarch/run.js");
    const run = await beginRun(true, { seed: 1, level });
    const send = window.fetch, held = [], seen = [];
    window.fetch = (...request) => new Promise((answer) => held.push(async () => {
        const response = await send(...request), text = await response.text();
        answer({ status: response.status, text: async () => text });
        await new Promise((wake) => setTimeout(wake));
    }));
    const listener = { refused() {}, wasted() {}, failed: (error) => console.error(error) };
    let timeline = new Timeline(run.saved, listener);
    const moves = {
        act: (action) => timeline.act(action),
        play: (ticks) => timeline.play(ticks),
        seek: (ticks) => timeline.seek(timeline.tick + ticks),
        takeBack: () => timeline.takeBack(() => true),
        reload: () => { timeline = new Timeline(structuredClone(timeline.save()), listener) },
        answer: () => held.shift()?.(),
        async settle() {
            while (held.length) await moves.answer();
            const { frame } = timeline;
            seen.push({ frame, replay: replayOf(run, timeline, frame) });
            if (frame.phase === "waiting") timeline.act({ type: "start" });
            if (frame.beatTicks) timeline.act({ type: "tick", count: frame.beatTicks });
        },
    };
    for (const [name, argument] of steps) await moves[name](argument);
    return seen;
}"""


def random_step(rng):
    cell = {"x": rng.below(11), "y": rng.below(4)}
    actions = [{"type": "place", "ability": ability, **cell} for ability in ABILITIES]
    actions += [{"type": kind, **cell} for kind in ("reclaim", "release")]
    actions += [{"type": "undo"}, {"type": "setPace", "pace": rng.choice(["steady", "normal"])}]
    steps = [("act", rng.choice(actions))] * 8 + [("play", rng.between(1, 45))] * 12
    steps += [("answer", None)] * 8 + [("settle", None)] * 3 + [("seek", rng.between(-50, 30))] * 2
    rare = [("takeBack", None), ("reload", None), ("act", {"type": "retry"})]
    return rng.choice([*steps, rng.choice(rare)])


def test_whatever_happens_the_frame_on_show_is_where_the_replay_leads(page):
    # Any page with no timeline of its own will do.
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=BLANK))
    page.goto("/blank")
    rng = Rng("storm")
    steps = [("settle", None), *(random_step(rng) for _ in range(600))]
    moments = page.evaluate(STORM, {"level": CAVERN, "steps": steps})

    assert any(moment["frame"]["brink"] for moment in moments)
    for moment in moments:
        frame, replay = moment["frame"], Replay.load(moment["replay"])
        assert all(verdict.ok for _, verdict in replay.steps(GAME))
        seen = GAME.observe(replay.last_state(GAME))
        assert {key: frame[key] for key in SHOWN} == {key: seen[key] for key in SHOWN}
        for body in seen["chalkbacks"]:
            del body["cellsLeft"]
        assert frame["chalkbacks"] == seen["chalkbacks"]
