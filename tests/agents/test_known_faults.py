"""Faults that the users of other agent environments report, each held off here."""

import copy
import json
import re

import pytest

from glowwood.agents.episode import Episode
from glowwood.agents.evaluation.job import Job, play_item
from glowwood.agents.tool_env import ToolEnv
from glowwood.games import GAMES
from glowwood.games.glowmarch import caverns
from glowwood.games.tentwood import camps, search
from tests.agents.playing import perfect_turns

SEED = 8_675_309_123

each_game = pytest.mark.parametrize("game", GAMES)


def views(episode):
    return episode.briefing(), episode.text(), json.dumps(episode.observe()), episode.png()


@each_game
def test_a_seed_is_never_dropped(game):
    texts = set()
    for seed in (0, 1, -1, SEED):
        text = GAMES[game].describe(GAMES[game].observe(GAMES[game].init(seed)))
        assert Episode(game, seed).text().endswith(text)
        assert ToolEnv(game).reset(seed=seed).endswith(text)
        texts.add(text)
    assert len(texts) == 4
    job = Job(game=game, agent="random", levels=1, budget=5, find_par=False)
    result, replay = play_item(job, None, -1)
    assert result.seed == replay.seed == -1


@each_game
def test_no_view_holds_the_seed(game):
    episode = Episode(game, SEED, levels=2)
    for turn in perfect_turns(game, SEED, 2):
        episode.play(turn)
        *texts, png = views(episode)
        assert not any(str(SEED) in text for text in texts)
        assert str(SEED).encode() not in png
        assert "seed" not in episode.observe()


def test_no_view_of_a_camp_depends_on_its_answer(monkeypatch):
    """The views are the same when all knowledge of the answer is out of reach."""
    honest = views(Episode("tentwood", SEED))
    puzzle = camps.generate(SEED, 1)
    (answer,) = search.solutions(puzzle)
    monkeypatch.setattr(camps, "generate", lambda *_: puzzle)
    monkeypatch.setattr(search, "solutions", None)
    episode = Episode("tentwood", 0)
    assert views(episode) == honest
    assert list(answer) not in episode.observe().values()
    assert not any(episode.observe()["marks"])


def test_no_view_of_a_cavern_depends_on_its_answer(monkeypatch):
    honest = views(Episode("glowmarch", SEED))
    seen = json.loads(honest[2])
    rebuilt = GAMES["glowmarch"].init(0, level=seen).cavern
    monkeypatch.setattr(caverns, "generate", lambda *_: rebuilt)
    assert views(Episode("glowmarch", 0)) == honest
    assert seen["sigils"] == []


@each_game
def test_every_action_in_the_briefing_is_one_that_the_engine_reads(game):
    briefing = Episode(game, 7).briefing()
    quoted = [json.loads(text) for text in re.findall(r'\{"type".*?\}', briefing)]
    types = {s["properties"]["type"]["enum"][0] for s in GAMES[game].spec.action_grammar["oneOf"]}
    useless = {"glowmarch": "setPace", "tentwood": "tick"}[game]
    assert {a["type"] for a in quoted} == types - {useless}
    state = GAMES[game].init(7)
    assert all(GAMES[game].is_valid_action(state, a).reason != "invalid_action" for a in quoted)


def test_the_briefing_agrees_with_the_engine_on_tentwoods_numbers():
    episode = Episode("tentwood", 7, levels=6)
    briefing = episode.briefing()
    bases = map(int, re.search(r"Base \| (.*?) for camps 1 to 6", briefing)[1].split(", "))
    bonuses = [int(n) for n in re.findall(r"(?:Full Camp|Starry Night) \| (\d+)", briefing)]
    tidy = int(re.search(r"With no hint in this camp: (\d+)", briefing)[1])
    daylight = int(re.search(r"begins with (\d+) ticks", briefing)[1])
    assert episode.observe()["daylightTicks"] == daylight
    assert episode.result().par == sum(bases) + 6 * tidy + sum(bonuses)


def test_the_briefing_agrees_with_the_engine_on_the_banner():
    episode = Episode("glowmarch", 7)
    ticks = int(re.search(r"first (\d+) ticks only run out the\sbanner", episode.briefing())[1])
    episode.play([{"type": "start"}, {"type": "retry"}])
    clock = episode.observe()["clockTicks"]
    episode.play({"type": "tick", "count": ticks + 1})
    assert episode.observe()["clockTicks"] == clock - 1


@each_game
def test_an_observation_is_never_reused(game):
    def wreck(value):
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                wreck(item)
            value.clear()

    episode = Episode(game, 7, levels=2)
    for turn in perfect_turns(game, 7, 2):
        kept = episode.observe()
        snapshot = copy.deepcopy(kept)
        wreck(episode.observe())
        assert episode.observe() == snapshot
        episode.play(turn)
        assert kept == snapshot != episode.observe()


@each_game
@pytest.mark.parametrize("in_one_turn", [True, False])
def test_the_budget_is_exact(game, in_one_turn):
    (plan,) = perfect_turns(game, 7, 1)
    for budget, ending in ((len(plan), "complete"), (len(plan) - 1, "budget")):
        episode = Episode(game, 7, levels=1, budget=budget)
        for turn in [plan] if in_one_turn else plan:
            episode.play(turn)
        assert episode.play(plan).reason == "game_over"
        result = episode.result()
        assert (result.ending, result.actions, result.refused_actions) == (ending, budget, 0)
        assert result.levels_cleared == (ending == "complete")


@each_game
def test_refused_moves_earn_nothing(game):
    (plan,) = perfect_turns(game, 7, 1)
    env = ToolEnv(game, budget=5)
    env.reset(seed=7)
    before = env.episode.observe()
    while not env.episode.over:
        # The clock is not running, so the tick is refused, and the right moves behind it go too.
        env.play([{"type": "tick"}, *plan])
    assert {**env.episode.observe(), "episode": None} == {**before, "episode": None}
    assert (env.get_reward(), env.episode.result().refused_actions) == (0, 5)
