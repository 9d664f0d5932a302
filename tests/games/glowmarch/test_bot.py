import pytest

from glowwood.games.glowmarch import bot
from tests.games.glowmarch.drawing import GAME


def play(state, player):
    """Send a player's next actions, which must all be legal."""
    for action in player(GAME.observe(state)):
        state, verdict = GAME.attempt(state, action)
        assert verdict.ok, verdict.message
    return state


def play_out(run, player):
    while run["phase"] in ("waiting", "playing"):
        run.state = play(run.state, player)
    return run["phase"]


def test_reference_climbs_the_ladder_from_banner_to_banner():
    state = GAME.init(11, start_at=5)
    for stage in range(5, 8):
        state = play(state, bot.reference)
        assert (state.phase, state.stage) == ("stageClear", stage)
        state = play(state, bot.reference)
        assert (state.phase, state.beat_ticks) == ("stageIntro", 60)


def test_reference_sends_nothing_without_a_plan(cavern):
    assert bot.reference(GAME.observe(cavern(">.#.H", charges={}).state)) == []


@pytest.mark.parametrize("player", [bot.reference, bot.greedy, bot.corridor])
def test_nothing_is_sent_once_the_run_is_over(cavern, player):
    assert player(GAME.observe(cavern(">.H").do("endRun").state)) == []


@pytest.mark.parametrize(
    "drawing",
    [
        ">....oo..H",
        ">........H ####xx####",
        ">..... ###o## H.....",
        ">.. ##. ##. ##. ##. ##. ##. ##. H..",
    ],
)
def test_greedy_answers_a_plain_danger(cavern, drawing):
    assert play_out(cavern(drawing, cohort=4, need=4), bot.greedy) == "stageClear"


def test_greedy_sees_no_need_for_a_step(cavern):
    assert play_out(cavern("......H .....## >....##"), bot.greedy) == "done"


def test_corridor_answers_one_trouble_after_another(cavern):
    run = cavern(">...oo......... ########xx###o# H..............", cohort=4, need=4)
    assert play_out(run, bot.corridor) == "stageClear"


def test_corridor_never_times_a_mark(cavern):
    drawing = ">............. ####oo######## .............. H............. #########xxxxx"
    seen = GAME.observe(cavern(drawing, cohort=4, need=4, cadence=24, charges={"burrow": 1}).state)
    assert bot.corridor(seen) == []
    assert bot.reference(seen)
