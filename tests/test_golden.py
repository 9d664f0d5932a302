"""Stored runs that every release must open and play exactly as the first one did.

The files in fixtures/ are never written again. Each replay comes with a digest of the observations
along it, which counts only the fields that the first release had, since more may be added.
"""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from glowwood import Replay

FIXTURES = Path(__file__).with_name("fixtures")


def stored(slug, kind):
    return json.loads((FIXTURES / f"{slug}-{kind}-v1.json").read_text())


def only(value, names):
    if isinstance(value, dict):
        return {key: only(item, names) for key, item in value.items() if key in names}
    return [only(item, names) for item in value] if isinstance(value, list) else value


def digests_of(game, steps, fields):
    """One for each level, so that a failure shows where the run first differs."""
    by_level = {}
    for state, reason, observation in steps:
        seen = json.dumps([reason, only(observation, fields)], sort_keys=True)
        by_level.setdefault(game.progress(state).level, hashlib.sha256()).update(seen.encode())
    return [digest.hexdigest()[:16] for digest in by_level.values()]


def test_the_golden_playthrough_is_unchanged(game):
    replay, golden = Replay.load(stored(game.slug, "replay")), stored(game.slug, "golden")
    steps = ((state, verdict.reason, game.observe(state)) for state, verdict in replay.steps(game))
    assert digests_of(game, steps, golden["fields"]) == golden["digests"]
    assert replay.last_state(game).score == replay.score


def test_the_golden_playthrough_uses_every_action(game):
    replay = Replay.load(stored(game.slug, "replay"))
    verdicts = (verdict for _, verdict in replay.steps(game))
    used = {action["type"] for action, ok in zip(replay.actions, verdicts, strict=True) if ok}
    assert len(used) == len(game.spec.action_grammar["oneOf"])


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_the_hash_seed_changes_nothing(hash_seed):
    command = [sys.executable, "-m", "glowwood", "verify", *FIXTURES.glob("*-replay-v1.json")]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})
    assert output.count(b": ok") == 2


def test_a_stored_state_opens_whole_and_plays_on_to_the_replays_score(game):
    replay, golden = Replay.load(stored(game.slug, "replay")), stored(game.slug, "golden")
    state = game.load_state(stored(game.slug, "state"))
    assert only(game.observe(state), golden["fields"]) == golden["observation"]
    for action in replay.actions[golden["stateAfter"] :]:
        state = game.step(state, action)
    assert state.score == replay.score
