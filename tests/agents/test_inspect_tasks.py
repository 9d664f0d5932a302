import json
import subprocess
import sys
import time
from pathlib import Path

import anyio
import inspect_ai
import pytest
from inspect_ai.agent import react
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.solver import generate, solver, system_message
from typer.testing import CliRunner

import glowwood
from glowwood.agents.episode import Episode
from glowwood.agents.inspect_tasks import current_episode, game_tools, take_turns
from glowwood.agents.suites import STANDARD, read_seeds
from glowwood.cli import app
from glowwood.games import GAMES
from tests.agents.playing import perfect_turns, small_pack, verified_score

# One worker pays for Inspect's start-up, not all.
pytestmark = pytest.mark.xdist_group("inspect")


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def evaluate(game, reply, limits=(), context=99, status="success", **task_args):
        def respond(messages, *_):
            output = reply(messages)
            if isinstance(output, str):
                output = ModelOutput.from_content("mockllm", output)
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
        assert log.status == status, log.error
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


def only_score(log):
    ((score,),) = (sample.scores.values() for sample in log.samples)
    return score


def then(second_turn):
    """A player that solves the first camp of seed 1, and then does this."""
    first_turn = json.dumps(perfect_turns("tentwood", 1, 1)[0])
    return lambda messages: first_turn if "Level 1 of" in messages[-1].text else second_turn()


def test_an_overflow_in_mid_episode_keeps_the_points_and_the_replay(evaluate):
    player = then(lambda: ModelOutput.from_content("mockllm", '{"type": "hint"}', "model_length"))
    score = only_score(evaluate("tentwood", player, seeds=1))
    assert verified_score(Path(score.metadata["file"])) == score.value["score"] == 150
    assert (score.metadata["result"]["ending"], score.metadata["result"]["turns"]) == ("stopped", 1)


def test_a_context_too_small_to_begin_is_an_error(evaluate):
    log = evaluate("tentwood", lambda _: "", context=1, status="error", seeds=1)
    assert "too small" in log.error.message


def test_a_providers_error_keeps_the_replay(evaluate, tmp_path):
    evaluate("tentwood", then(lambda: 1 / 0), status="error", seeds=1)
    assert list(map(verified_score, (tmp_path / "replays").iterdir())) == [150]


def test_finding_par_may_outlast_the_time_limit(evaluate, monkeypatch):
    monkeypatch.setattr("glowwood.agents.episode.par", lambda _: time.sleep(1.5) or 300)

    @solver
    def stalls():
        async def solve(state, generate):
            current_episode().play(perfect_turns("tentwood", 1, 1)[0])
            await anyio.sleep_forever()

        return solve

    log = evaluate("tentwood", str, {"time_limit": 2, "solver": stalls()}, seeds=1)
    assert (log.samples[0].limit.type, only_score(log).value["share_of_par"]) == ("time", 0.5)


def with_tools(messages):
    if "The episode is over" in messages[-1].text:
        return "Done."
    assert "Send it with the play tool" in "".join(message.text for message in messages)
    if messages[-1].role == "user":
        return ModelOutput.for_tool_call("mockllm", "look", {})
    assert messages[-1].text == Episode("tentwood", 1, 1).text()
    return ModelOutput.for_tool_call(
        "mockllm", "play", {"actions": perfect_turns("tentwood", 1, 1)[0]}
    )


@pytest.mark.parametrize("agent", [generate, lambda: react(tools=game_tools(), submit=False)])
def test_an_agent_plays_with_tools(evaluate, agent):
    log = evaluate("tentwood", with_tools, {"solver": agent()}, seeds=1, levels=1)
    assert only_score(log).value["share_of_par"] == 1


def test_a_solver_that_cannot_play_is_an_error_but_a_model_that_will_not_scores_zero(evaluate):
    without_tools = {"solver": react(submit=False)}
    log = evaluate("tentwood", lambda _: "No.", without_tools, status="error", seeds=1)
    assert "game_tools()" in log.error.message
    log = evaluate("tentwood", lambda _: "No.", {"solver": generate()}, seeds=1, levels=1)
    assert only_score(log).value["score"] == 0


def test_a_prompt_of_ones_own_joins_the_briefing(evaluate):
    own = {"solver": [system_message("Be brief."), take_turns()]}
    log = evaluate("tentwood", lambda _: '{"type": "endRun"}', own, seeds=1, levels=1)
    briefing = Episode("tentwood", 1, 1).briefing()
    assert [message.text for message in log.samples[0].messages[:2]] == [briefing, "Be brief."]


def test_a_start_level_or_a_level_of_ones_own_is_played(evaluate):
    for options in ({"start_at": 3}, {"level": small_pack("tentwood")["levels"][2]["level"]}):
        log = evaluate("tentwood", lambda _: '{"type": "endRun"}', seeds=0, levels=1, **options)
        assert (
            log.samples[0].messages[1].text.startswith(Episode("tentwood", 0, 1, **options).text())
        )


def test_a_pack_gives_the_share_cleared_and_its_log_can_be_compared(evaluate, tmp_path):
    pack = small_pack("tentwood")
    first = Episode("tentwood", pack=pack, level_id="a").text()
    answer = json.dumps(perfect_turns("tentwood", 0, 1)[0])
    log = evaluate("tentwood", lambda said: answer * said[-1].text.startswith(first), pack=pack)
    shares = {metric.name: metric.value for metric in log.results.scores[0].metrics.values()}
    assert (shares["all"], shares["grade_1"], shares["grade_2"]) == (1 / 3, 0.5, 0)
    assert (round(shares["all_low"], 3), round(shares["all_high"], 3)) == (0.061, 0.792)

    glowwood.evaluate("tentwood", pack=pack, out=tmp_path / "bot", workers=0)
    compared = CliRunner().invoke(app, ["compare", log.location, str(tmp_path / "bot")])
    assert "Levels won: A 0, B 2, tied 1." in compared.stdout
    assert "33.3%" in CliRunner().invoke(app, ["compare", log.location]).stdout


def test_the_command_line_scores_a_log_again(evaluate, tmp_path):
    log = evaluate("tentwood", perfect_player("tentwood", [1, 2], 1), seeds="1-2", levels=1)
    log = read_eval_log(log.location)
    # The second sample is as release 1 wrote it.
    log.samples[1].store = {}
    log.samples[1].metadata = {"game": "tentwood", "levels": 1, "budget": 100, "seed": 2}
    log.samples[0].messages, log.samples[0].scores, log.samples[1].scores = [], None, None
    write_eval_log(log)
    command = [sys.executable, "-m", "inspect_ai", "score", log.location, "--display", "none"]
    subprocess.run([*command, "--action", "overwrite", "--overwrite"], check=True, cwd=tmp_path)
    rescored = read_eval_log(log.location).samples
    assert [sample.scores["against_par"].value["score"] for sample in rescored] == [150, 150]
