"""Teach a Stable-Baselines3 policy to imitate the expert, and then score it like any agent.

    python examples/train_policy.py Glowmarch
    glowwood eval glowmarch --agent examples/train_policy.py:glowmarch

It saves GAME-policy.zip and its learning curve, GAME-curve.csv. It needs the `train` extra.
"""

import argparse
import time
from functools import cache
from itertools import product, takewhile
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

from glowwood.gym import PolicyAgent, ScaleObservation, ScaleVectorObservation, to_sb3

LEVELS = range(1, 11)
WIDTH, BATCH, LEARNING_RATE = 32, 32, 0.004
# Nearly all of the Glowmarch expert's steps are waits, so only this share of them is kept.
WAITS_KEPT = 0.01
HINT = 1
# For the learning curve: the ladders to find test levels in, and the steps that an episode gets.
TEST_POOL, MAX_STEPS = 200, 250


class Near(nn.Module):
    """Each cell hears from the cells that lie `reach` away."""

    def __init__(self, reach: int) -> None:
        super().__init__()
        convolution = nn.Conv2d(WIDTH, WIDTH, 3, padding=reach, dilation=reach)
        self.layers = nn.Sequential(convolution, nn.GroupNorm(1, WIDTH), nn.ReLU(inplace=True))

    def forward(self, cells: Tensor) -> Any:
        return cells + self.layers(cells)


class Lines(nn.Module):
    """Each cell hears from its whole row and column."""

    def __init__(self) -> None:
        super().__init__()
        self.row, self.col = nn.Conv2d(WIDTH, WIDTH, 1), nn.Conv2d(WIDTH, WIDTH, 1)

    def forward(self, cells: Tensor) -> Any:
        rows, cols = cells.sum(3, keepdim=True) / 8, cells.sum(2, keepdim=True) / 8
        return cells + self.row(rows).tanh() + self.col(cols).tanh()


class Logits(BaseFeaturesExtractor):
    """Both games' actions are a few commands and then planes of cells, which suits convolutions."""

    def __init__(self, space: gymnasium.spaces.Dict, actions: int) -> None:
        super().__init__(space, actions)
        blank = {name: torch.tensor(box.sample())[None] for name, box in space.items()}
        _, channels, rows, cols = self.planes(blank).shape
        planes, commands = divmod(actions, rows * cols)
        blocks = Near(1), Lines(), Near(2), Near(1), Lines(), Near(1)
        self.body = nn.Sequential(nn.Conv2d(channels, WIDTH, 3, padding=1), *blocks)
        self.marks, self.commands = nn.Conv2d(WIDTH, planes, 1), nn.Linear(WIDTH, commands)

    @staticmethod
    def planes(seen: dict[str, Tensor]) -> Tensor:
        """The grid, with Tentwood's tents owed to each line, or Glowmarch's banner and charges."""
        grid = seen["grid"]
        if "lines" in seen:
            owed = (seen["lines"][:, :2] - seen["lines"][:, 2:]) * grid.shape[-1]
            more = torch.stack(torch.broadcast_tensors(owed[:, 0, :, None], owed[:, 1, None]), 1)
        else:
            counters = seen["counters"][:, [0, 15, 16, 17, 18, 19], None, None]
            more = counters.expand(-1, -1, *grid.shape[2:])
        return torch.cat([grid, more], 1).contiguous(memory_format=torch.channels_last)

    def forward(self, seen: dict[str, Tensor]) -> Tensor:
        cells = self.body(self.planes(seen))
        return torch.cat([self.commands(cells.mean((2, 3))), self.marks(cells).flatten(1)], 1)


class Policy(MaskableMultiInputActorCriticPolicy):
    """The features are already the actions' logits, so no layer follows them."""

    def __init__(self, observations: Any, actions: Any, schedule: Any) -> None:
        options = {"features_extractor_kwargs": {"actions": int(actions.n)}, "ortho_init": False}
        super().__init__(
            observations, actions, schedule, [], features_extractor_class=Logits, **options
        )
        self.action_net = nn.Identity()
        self.optimizer = torch.optim.AdamW(self.parameters(), schedule(1), weight_decay=0.1)


def demonstrations(env_id: str, seeds: int) -> dict[str, Tensor]:
    """States on the expert's way through each level, with the moves that it would accept there."""
    env: Any = ScaleObservation(gymnasium.make(env_id, split="train"))
    rng, rows = np.random.default_rng(0), []
    for level, seed in product(LEVELS, range(seeds)):
        seen, info = env.reset(seed=seed, options={"start_at": level})
        ended = False
        while not ended:
            # The expert's marks up to its next wait, which is action 0, may come in any order.
            marks = list(takewhile(bool, env.unwrapped.expert_plan(quick=True)))
            marks = [mark for mark in marks if info["action_mask"][mark]]
            leaving_banner = not marks and seen["counters"][0]
            if marks or leaving_banner or rng.random() < WAITS_KEPT:
                good = np.isin(np.arange(env.action_space.n), marks or [0])
                halves = {name: array.astype(np.float16) for name, array in seen.items()}
                rows.append(halves | {"legal": info["action_mask"] == 1, "good": good})
            seen, _, terminated, truncated, info = env.step(rng.choice(marks) if marks else 0)
            ended = terminated or truncated
    return {name: torch.from_numpy(np.stack([row[name] for row in rows])) for name in rows[0]}


def imitate(policy: Any, data: dict[str, Tensor], schedule: Any) -> float:
    """One pass over the demonstrations. It gives the mean loss."""
    losses = []
    for rows in torch.randperm(len(data["good"])).split(BATCH):
        batch = {name: values[rows] for name, values in data.items()}
        legal, good = batch.pop("legal"), batch.pop("good")
        logits = policy.extract_features(batch).masked_fill(~legal, -1e4)
        loss = nn.functional.cross_entropy(logits, good / good.sum(1, keepdim=True))
        policy.optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(policy.parameters(), 1)
        policy.optimizer.step()
        schedule.step()
        losses.append(loss.item())
    return float(np.mean(losses))


@torch.no_grad()
def choose(policy: Any, seen: dict[str, Any], legal: Any) -> Any:
    """The likeliest legal action, for one observation or a batch. It is never a hint."""
    logits = policy.extract_features(policy.obs_to_tensor(seen)[0]).numpy()
    if "lines" in seen:
        logits[:, HINT] = -np.inf
    return np.where(legal, logits.reshape(legal.shape), -np.inf).argmax(axis=-1)


def share_cleared(policy: Any, envs: Any) -> float:
    """Of the first episode in each env."""
    seen, info = envs.reset(seed=0)
    playing, cleared = np.ones(envs.num_envs, bool), 0
    while playing.any():
        actions = np.zeros(envs.num_envs, int)
        shown = {name: array[playing] for name, array in seen.items()}
        actions[playing] = choose(policy, shown, info["action_mask"][playing])
        seen, _, terminated, truncated, info = envs.step(actions)
        cleared += info["levels_cleared"][playing].sum()
        playing &= ~(terminated | truncated)
    return float(cleared / envs.num_envs)


def train(game: str, seeds: int, epochs: int, trials: int) -> None:
    env_id = f"glowwood/{game}-v1"
    settings: dict[str, Any] = {"num_envs": trials, "curriculum": [LEVELS], "max_steps": MAX_STEPS}
    # Levels that the policy is taught on, and levels that it never sees.
    taught = gymnasium.make_vec(env_id, split="train", pool=min(seeds, trials), **settings)
    unseen = gymnasium.make_vec(env_id, split="test", pool=TEST_POOL, **settings)
    taught, unseen = ScaleVectorObservation(taught), ScaleVectorObservation(unseen)
    model = MaskablePPO(Policy, to_sb3(taught), n_steps=64, seed=0, device="cpu")
    policy, data = model.policy, demonstrations(env_id, seeds)
    steps = epochs * -(-len(data["good"]) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        policy.optimizer, LEARNING_RATE, steps, pct_start=0.1
    )
    with Path(f"{game.lower()}-curve.csv").open("w") as curve:
        report("epoch,cpu_seconds,loss,train_cleared,test_cleared", curve)
        for epoch in range(1, epochs + 1):
            loss = imitate(policy, data, schedule)
            shares = [f"{share_cleared(policy, envs):.3f}" for envs in (taught, unseen)]
            report(f"{epoch},{time.process_time():.0f},{loss:.3f},{','.join(shares)}", curve)
    model.save(f"{game.lower()}-policy.zip")


def report(line: str, file: Any) -> None:
    print(line, flush=True)
    print(line, file=file)


@cache
def agent(game: str) -> PolicyAgent:
    policy = MaskablePPO.load(f"{game}-policy.zip", device="cpu").policy
    return PolicyAgent(game, lambda seen, legal: choose(policy, seen, legal), scaled=True)


def glowmarch(seen: Any) -> Any:
    return agent("glowmarch")(seen)


def tentwood(seen: Any) -> Any:
    return agent("tentwood")(seen)


# The network is too small to gain from more, and `glowwood eval` runs a process on each core.
torch.set_num_threads(1)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["Glowmarch", "Tentwood"])
    parser.add_argument("--seeds", type=int, default=400, help="ladders to learn from")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--trials", type=int, default=64, help="episodes for each score")
    train(**vars(parser.parse_args()))
