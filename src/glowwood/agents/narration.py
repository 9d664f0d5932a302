"""An episode in words, for language models."""

import json
from typing import Literal

from glowwood.agents.referee import Referee, Turn

# How a model sends its turns: as the end of a reply, or through a tool called `play`.
Channel = Literal["reply", "tool"]

BRIEFING = """\
You are playing {name}. {aim}

## Rules

{rules}

## Turns

A turn is a JSON list of one or more actions. {how} The actions are played in order, until one is \
refused or the level ends, and the rest are dropped. Then you see the game again.

{budget} A refused action changes nothing in the game, but it is counted, and so is a turn with no \
action. Dropped actions are not. The episode ends when {spent}.

This turn only shows the form:

{example}"""
HOW: dict[Channel, str] = {
    "reply": "Think first if you like, then end your reply with the list: only the last is played.",
    "tool": "Send it with the play tool, and go on until the episode is over.",
}
ENDINGS = {
    "complete": "that was its last level",
    "gameOver": "the run has ended",
    "budget": "its budget is spent",
}


def briefing(referee: Referee, first_view: object, channel: Channel) -> str:
    settings = referee.settings
    budget = _amount(settings.budget, "action")
    if settings.turns is not None:
        budget = f"{_amount(settings.turns, 'turn')} and {budget}"
    if settings.conditions.one_attempt:
        aim = "Clear one level. Only that counts, and not the score."
    else:
        aim = f"Score as much as you can in {_amount(settings.levels, 'level')}."
    return BRIEFING.format(
        name=referee.game.name,
        aim=aim,
        rules=referee.rules.briefing(settings.conditions),
        how=HOW[channel],
        budget=f"You have {budget} in all.",
        spent="they are spent" if settings.turns is None else "either budget is spent",
        example=json.dumps(referee.rules.example(first_view)),
    )


def report(referee: Referee) -> str:
    """What the last turn did, and what is left of the episode."""
    standing = _ending(referee) if referee.ending else _standing(referee)
    return f"{_last_turn(referee.last_turn)}\n{standing}".lstrip()


def _ending(referee: Referee) -> str:
    if referee.settings.conditions.one_attempt:
        spent = f", and {ENDINGS['budget']}" if referee.ending == "budget" else ""
        verdict = "cleared" if referee.outcomes else "not cleared"
        return f"The episode is over{spent}: the level is {verdict}."
    cause = ENDINGS[str(referee.ending)]
    return f"The episode is over: {cause}. Final score: {referee.state.score}."


def _standing(referee: Referee) -> str:
    settings = referee.settings
    sentences = []
    if not settings.conditions.one_attempt:
        sentences.append(f"Level {len(referee.outcomes) + 1} of {settings.levels}.")
    if settings.turns is not None:
        sentences.append(f"Turns left: {settings.turns - referee.turns}.")
    sentences.append(f"Actions left: {settings.budget - referee.spent}.")
    if referee.last_turn.reason == "invalid_action":
        # A model that has lost the form of a turn seldom looks it up in the briefing.
        example = json.dumps(referee.rules.example(referee.observe()))
        sentences.append(f"A turn looks like this: {example}")
    return " ".join(sentences)


def _last_turn(turn: Turn) -> str:
    sentences = [f"Actions played: {turn.applied}."] if turn.applied else []
    sentences += turn.news
    if turn.message:
        sentences.append(f"Action {turn.applied + 1} was refused ({turn.reason}): {turn.message}.")
    if turn.dropped:
        sentences.append(f"Later actions dropped, at no cost: {turn.dropped}.")
    return " ".join(sentences)


def _amount(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
