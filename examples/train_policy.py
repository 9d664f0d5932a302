"""Train a small policy with REINFORCE in plain NumPy, and try it on seeds that it never saw.

    python examples/train_policy.py Tentwood
    python examples/train_policy.py Glowmarch

One hidden layer scores each candidate mark by the 5x5 window around its cell.
"""

import argparse
import time

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from glowwood.gym import sample_legal

WINDOW, HIDDEN, LEARNING_RATE = 5, 64, 0.01
# Small weights keep the policy unsure enough to try something else after a failure.
DECAY = 0.3
UNSEEN_SEEDS = 1_000_000


class Tentwood:
    """The policy pitches a tent for each tree, and sweeps if that fails. It takes no hints."""

    first_plane, discount = 146, 0.5
    training = {"shaped": True, "max_steps": 12}  # noqa: RUF012

    @staticmethod
    def planes(seen):
        board, trees, tents, _ = seen["grid"].swapaxes(0, 1)
        owed = seen["lines"][:, :2].astype(np.float32) - seen["lines"][:, 2:]
        by_row, by_col = owed[:, 0, :, None] * board, owed[:, 1, None, :] * board
        return np.stack([board, trees, tents, by_row, by_col], axis=1)

    @staticmethod
    def candidates(seen, mask):
        _, trees, tents, _ = seen["grid"].swapaxes(0, 1)
        short = tents.sum(axis=(1, 2), keepdims=True) < trees.sum(axis=(1, 2), keepdims=True)
        return (mask[:, 146:290].reshape(-1, 12, 12) & (tents == 0) & short)[:, None]


class Glowmarch:
    """The policy places its marks at the banner, and then waits."""

    first_plane, discount = 3, 1.0
    training = {}  # noqa: RUF012

    @staticmethod
    def planes(seen):
        terrain = seen["grid"][:, 0]
        open_, blight, haven, diggable = terrain < 6, terrain == 1, terrain == 5, terrain > 6
        return np.stack([open_, blight, haven, diggable], axis=1)

    @staticmethod
    def candidates(seen, mask):
        at_banner = seen["counters"][:, :1] == 1
        return (mask[:, 3:1803] & at_banner).reshape(-1, 5, 20, 18)


class Policy:
    def __init__(self, game, seen, mask, rng):
        self.game, self.rng = game, rng
        inputs = game.planes(seen).shape[1] * WINDOW**2 + 1
        kinds = game.candidates(seen, mask).shape[1]
        first = rng.normal(0, inputs**-0.5, (inputs, HIDDEN)).astype(np.float32)
        self.weights = [first, np.zeros((HIDDEN, kinds), np.float32)]
        self.moments = [[0, 0] for _ in self.weights]
        self.updates = 0

    def act(self, seen, mask, playing):
        """An action for each env (0 where it has no candidate), and what `gradients` will need."""
        candidates = self.game.candidates(seen, mask) != 0
        candidates[~playing] = False
        if not candidates.any():
            return np.zeros(len(mask), int), None
        env, kind, y, x = where = candidates.nonzero()
        padded = np.pad(self.game.planes(seen), [(0, 0)] * 2 + [(WINDOW // 2,) * 2] * 2)
        windows = sliding_window_view(padded, (WINDOW, WINDOW), axis=(2, 3))[env, :, y, x]
        inputs = np.c_[windows.reshape(len(env), -1), np.ones(len(env), np.float32)]
        hidden = np.maximum(inputs @ self.weights[0], 0)
        logits = (hidden @ self.weights[1])[np.arange(len(env)), kind]

        # The highest logit after Gumbel noise is a draw from the softmax.
        noisy = np.full(candidates.shape, -np.inf, np.float32)
        noisy[where] = logits + self.rng.gumbel(size=len(env))
        choice = noisy.reshape(len(mask), -1).argmax(axis=1)
        actions = np.where(candidates.any(axis=(1, 2, 3)), self.game.first_plane + choice, 0)

        odds = np.exp(logits.astype(float))
        chosen = np.ravel_multi_index((kind, y, x), candidates.shape[1:]) == choice[env]
        surprise = chosen - odds / np.bincount(env, odds)[env]
        return actions, (env, kind, inputs, hidden, surprise)

    def gradients(self, decision, advantages):
        env, kind, inputs, hidden, surprise = decision
        by_logit = np.zeros((len(env), self.weights[1].shape[1]), np.float32)
        by_logit[np.arange(len(env)), kind] = surprise * advantages[env]
        by_hidden = (by_logit @ self.weights[1].T) * (hidden > 0)
        return inputs.T @ by_hidden, hidden.T @ by_logit

    def learn(self, history):
        """One step of AdamW, toward the choices that earned more than others at that step."""
        gradients, returns = [], 0
        for decision, rewards in reversed(history):
            returns = rewards + self.game.discount * returns
            if decision:
                gradients.append(self.gradients(decision, returns - returns[decision[0]].mean()))
        self.updates += 1
        totals = map(sum, zip(*gradients, strict=True))
        for weights, moments, gradient in zip(self.weights, self.moments, totals, strict=True):
            moments[0] = 0.9 * moments[0] + 0.1 * gradient
            moments[1] = 0.99 * moments[1] + 0.01 * gradient**2
            mean, square = (
                moments[0] / (1 - 0.9**self.updates),
                moments[1] / (1 - 0.99**self.updates),
            )
            weights += LEARNING_RATE * (mean / (np.sqrt(square) + 1e-8) - DECAY * weights)


def play(envs, act, seed=None):
    """One episode in each env: every step's decision and rewards, the clears and the scores."""
    seen, info = envs.reset(seed=seed)
    playing = np.ones(envs.num_envs, bool)
    history, cleared, scores = [], 0, 0
    while playing.any():
        actions, decision = act(seen, info["action_mask"], playing)
        seen, rewards, terminated, truncated, info = envs.step(actions)
        history.append((decision, rewards * playing))
        cleared = np.where(playing, info["levels_cleared"], cleared)
        scores = np.where(playing, info["score"], scores)
        playing &= ~(terminated | truncated)
    return history, cleared, scores


def report(name, envs, act):
    _, cleared, scores = play(envs, act, seed=0)
    margin = 1.96 * scores.std() / len(scores) ** 0.5
    print(f"{name:10} clears {cleared.mean():6.1%}, scores {scores.mean():.0f} +- {margin:.0f}")


def main():
    games = {"Tentwood": Tentwood, "Glowmarch": Glowmarch}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=games, type=str.capitalize)
    parser.add_argument("--start-at", type=int, default=1, help="the level to learn")
    parser.add_argument("--updates", type=int, default=300)
    parser.add_argument("--seeds", type=int, default=1000, help="to train on, and to test on")
    args = parser.parse_args()
    game, name, rng = games[args.game], f"glowwood/{args.game}-v1", np.random.default_rng(0)

    envs = gymnasium.make_vec(name, 128, start_at=args.start_at, pool=args.seeds, **game.training)
    unseen = range(UNSEEN_SEEDS, UNSEEN_SEEDS + args.seeds)
    trial = gymnasium.make_vec(name, args.seeds, start_at=args.start_at, pool=unseen)
    seen, info = envs.reset(seed=0)
    policy = Policy(game, seen, info["action_mask"], rng)

    report("random", trial, lambda _, mask, __: (sample_legal(mask, rng), None))
    report("untrained", trial, lambda *view: (policy.act(*view)[0], None))
    start = time.process_time()
    for _ in range(args.updates):
        policy.learn(play(envs, policy.act)[0])
    seconds = time.process_time() - start
    report("trained", trial, lambda *view: (policy.act(*view)[0], None))
    print(f"{args.updates} updates took {seconds:.0f} s of CPU")


if __name__ == "__main__":
    main()
