"""Scoring a reply against its row."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from glowwood.core.errors import InputError
from glowwood.tasks.registry import get_task


def score_answer(reply: object, row: Mapping[str, Any], *, partial: bool = False) -> float:
    """1 for any reply that the engine finds right, and otherwise 0. No reply makes it raise.

    With `partial`, a reply that is most of the way there earns something in between.
    """
    task = get_task(row["task"])
    # A damaged row is the caller's fault, and must not pass for a wrong reply.
    task.read_level(row["metadata"]["level"])
    try:
        return (
            task.score(reply, row["metadata"], partial=partial) if isinstance(reply, str) else 0.0
        )
    except InputError:
        return 0.0


def reward_function(*, partial: bool = False) -> Callable[..., list[float]]:
    """`score_answer` for TRL's `reward_funcs`, which pass a dataset's columns by name."""

    def glowwood_reward(
        completions: Sequence[Any], task: Sequence[str], metadata: Sequence[Any], **_: object
    ) -> list[float]:
        return [
            score_answer(_text(reply), {"task": name, "metadata": data}, partial=partial)
            for reply, name, data in zip(completions, task, metadata, strict=True)
        ]

    return glowwood_reward


def _text(completion: Any) -> object:
    """A completion is text, or a list of chat messages whose content is text or a list of parts."""
    content = completion[-1].get("content") if isinstance(completion, list) else completion
    if isinstance(content, list):
        return "".join(part.get("text") or "" for part in content)
    return content
