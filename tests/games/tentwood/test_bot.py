from glowwood.agents.episode import Episode
from glowwood.games import GAMES
from glowwood.games.tentwood import bot
from tests.agents.playing import play_out

GAME = GAMES["tentwood"]


def test_flawless_play_survives_an_episodes_own_charge():
    assert play_out("tentwood", "reference", levels=20).replay().score == 12_150


def test_even_a_late_camp_gives_more_daylight_than_it_takes():
    episode = Episode("tentwood", 7, start_at=1000)
    before = episode.observe()["daylightTicks"]
    episode.play(bot.reference(episode.observe()))
    assert episode.observe()["camp"] == 1001
    assert episode.observe()["daylightTicks"] >= before


def test_the_reference_mends_a_board_in_failing_light():
    state = GAME.init(7, start_at=4)
    for cell in range(8):
        state = GAME.step(state, {"type": "cycle", "cell": cell})
    state = GAME.step(state, {"type": "tick", "count": 1490})
    for action in bot.reference(GAME.observe(state)):
        state, verdict = GAME.attempt(state, action)
        assert verdict
    assert GAME.observe(state)["campsSolved"] == 1


def test_greedy_breaks_no_visible_rule_and_solves_some_camps():
    episode = Episode("tentwood", 7, levels=8)
    while not episode.over:
        assert episode.play(bot.greedy(episode.observe())).reason is None
        assert episode.observe()["conflicts"] == 0
    assert set(episode.result().outcomes) == {"cleared", "skipped"}
