"""Runs of any registered game: seeded random ones, and the reference bot's."""

import random
from functools import cache

from glowwood import GAMES, Replay


def reference_bot(game):
    return game.bots["reference"]


@cache
def bot_replay(slug, seed=7, levels=2):
    game, actions = GAMES[slug], []
    state = game.init(seed)
    while game.progress(state).level <= levels:
        turn = reference_bot(game)(game.observe(state))
        assert turn, "the bot found nothing"
        for action in turn:
            state = game.step(state, action)
        actions += turn
    return Replay(game=slug, seed=seed, actions=actions, score=state.score)


def random_action(game, state, rng):
    """A listed action, or one made up from the grammar, and seldom one that throws the run away."""
    while True:
        listed = game.legal_actions(state)
        action = rng.choice(listed) if listed and rng.random() < 0.3 else _made_up(game, rng)
        if action["type"] not in ("endRun", "retry", "breakCamp") or rng.random() < 0.05:
            return action


def _made_up(game, rng):
    fields = rng.choice(game.spec.action_grammar["oneOf"])["properties"]
    return {
        name: rng.choice(field["enum"])
        if "enum" in field
        else rng.randint(field.get("minimum", 0) - 1, field.get("maximum", 40) + 1)
        for name, field in fields.items()
    }


@cache
def random_run(slug, seed):
    """Pairs of a state and the action tried on it, branching off a good run now and then."""
    game, rng, pairs = GAMES[slug], random.Random(seed), []
    state = game.init(7)
    for planned in bot_replay(slug).actions:
        branch = state
        for _ in range(25):
            pairs.append((branch, random_action(game, branch, rng)))
            branch = game.step(*pairs[-1])
        pairs.append((state, planned))
        state = game.step(state, planned)
    return pairs
