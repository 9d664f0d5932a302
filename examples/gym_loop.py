"""Play one episode at random through Gymnasium, and save a replay for `glowwood verify`.

python examples/gym_loop.py
"""

import json
from pathlib import Path
from typing import Any

import gymnasium

import glowwood.gym  # noqa: F401  (registers the envs)

env: Any = gymnasium.make("glowwood/Glowmarch-v1", levels=3, render_mode="ansi")
env.action_space.seed(0)
observation, info = env.reset(seed=7)
steps, ended = 0, False
while not ended:
    action = env.action_space.sample(info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)
    steps, ended = steps + 1, terminated or truncated

print(env.render())
print(f"{steps} steps, {info['levels_cleared']} stages cleared, score {info['score']}")
Path("replay.json").write_text(json.dumps(env.replay()), encoding="utf-8")
