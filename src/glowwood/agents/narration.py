"""An episode in words, for language models."""

import json

from glowwood.agents.referee import Referee, Turn

# A refusal can quote what the agent sent, which may be of any length.
MAX_MESSAGE = 300

ENDINGS = {
    "complete": "that was its last level",
    "gameOver": "the run has ended",
    "budget": "its actions are spent",
}
BRIEFING = """\
You are playing {game.name}. Score as much as you can.

## Goal

{game.spec.goal}

## Rules

{game.spec.rules}

## Scoring

{game.spec.scoring}

## This episode

Levels: {levels}. Actions: {budget}. Each action costs one, and so does a refused action or a \
turn without any. {notes}

A turn is a JSON list of one or more actions, in this form:

{example}

They are played in order, until one is refused or the level ends. Then you see the game again."""


def briefing(referee: Referee) -> str:
    game, terms = referee.game, referee.terms
    return BRIEFING.format(
        game=game,
        levels=referee.levels,
        budget=referee.budget,
        notes=terms.notes,
        example=json.dumps(terms.example),
    )


def report(referee: Referee) -> str:
    """What the last turn did, and what is left of the episode."""
    if ending := referee.ending:
        standing = f"The episode is over: {ENDINGS[ending]}. Final score: {referee.state.score}."
    else:
        level = f"Level {len(referee.outcomes) + 1} of {referee.levels}"
        standing = f"{level}. Actions left: {referee.budget - referee.spent}."
    if not ending and referee.last_turn.reason == "invalid_action":
        # A model that has lost the form of a turn does not find it again in the briefing.
        standing += f" A turn looks like this: {json.dumps(referee.terms.example)}"
    return f"{_last_turn(referee.last_turn)}\n{standing}".lstrip()


def _last_turn(turn: Turn) -> str:
    sentences = [f"Actions played: {turn.applied}."] if turn.applied else []
    sentences += turn.news
    if turn.message:
        message = turn.message[:MAX_MESSAGE]
        sentences.append(f"Action {turn.applied + 1} was refused ({turn.reason}): {message}.")
    if turn.dropped:
        sentences.append(f"Later actions dropped, at no cost: {turn.dropped}.")
    return " ".join(sentences)
