import json
from pathlib import Path

import inspect_ai
import pytest
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from glowwood.agents.episode import Episode
from glowwood.agents.suites import STANDARD, read_seeds
from glowwood.games import GAMES
from tests.agents.playing import perfect_turns, verified_score

# One worker pays for Inspect's start-up, not all.
pytestmark = pytest.mark.xdist_group("inspect")


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def evaluate(game, reply, limits=(), context=99, **task_args):
        def respond(messages, *_):
            output = ModelOutput.from_content("mockllm", reply(messages))
            if len(messages) > context:
                output = ModelOutput.from_content("mockllm", "too long", "model_length")
            # Left unset, the usage is counted with a tokenizer that has to be downloaded.
            output.usage = ModelUsage()
            return output

        (log,) = inspect_ai.eval(
            f"glowwood/{game}",
            model=get_model("mockllm/model", custom_outputs=respond, memoize=False),
            task_args={"replays": str(tmp_path / "replays"), **task_args},
            log_dir=str(tmp_path),
            display="none",
            **dict(limits),
        )
        assert log.status == "success", log.error
        return log

    return evaluate


def metrics(log, name):
    (score,) = [score for score in log.results.scores if score.name == name]
    return score.metrics["mean"].value, score.metrics["stderr"].value


def perfect_player(game, seeds, levels):
    """It knows the reference's answer to each view, and is told nothing else."""
    answers = {}
    for seed in seeds:
        episode = Episode(game, seed, levels)
        for turn in perfect_turns(game, seed, levels):
            answers[episode.text()] = f"Let me see.\n```json\n{json.dumps(turn)}\n```"
            episode.play(turn)
    return lambda messages: answers[messages[-1].text.rpartition("\n\n")[0]]


@pytest.mark.parametrize("game", GAMES)
def test_a_perfect_player_scores_par(evaluate, game):
    seeds = read_seeds(STANDARD, game)[:2]
    log = evaluate(game, perfect_player(game, seeds, 2), {"limit": 2}, levels=2)
    assert metrics(log, "share_of_par") == (1, 0)
    assert metrics(log, "levels_cleared") == (2, 0)
    for seed, sample in zip(seeds, log.samples, strict=True):
        (score,) = sample.scores.values()
        assert score.metadata["replay"]["seed"] == seed
        assert verified_score(Path(score.metadata["file"])) == score.value["score"]
        assert not any(str(seed) in message.text for message in sample.messages)


@pytest.mark.parametrize("game", GAMES)
def test_a_babbler_scores_zero(evaluate, game):
    shown = []

    def babble(messages):
        shown.append(messages)
        return 'Tents! {"type": [} ```{"type": "dance"} \x00 ]]'

    log = evaluate(game, babble, seeds=7, levels=1, view="both", history=1)
    assert metrics(log, "share_of_par")[0] == 0
    assert metrics(log, "refused_actions")[0] == 5
    assert [len(messages) for messages in shown] == [2, 4, 4, 4, 4]
    assert [part.type for part in shown[0][-1].content] == ["image", "text"]


def test_old_turns_give_way_when_the_context_is_full(evaluate):
    log = evaluate("tentwood", perfect_player("tentwood", [1], 3), context=2, seeds=1, levels=3)
    assert metrics(log, "share_of_par")[0] == 1
    assert metrics(log, "refused_actions")[0] == 0


def test_a_sample_cut_short_by_inspect_keeps_its_points(evaluate):
    player = perfect_player("tentwood", [1, 2], 3)
    log = evaluate("tentwood", player, {"message_limit": 4}, seeds=[1, 2], levels=3)
    assert metrics(log, "score") == (150, 0)
    assert {sample.limit.type for sample in log.samples} == {"message"}
