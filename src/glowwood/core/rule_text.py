"""What the games' rule texts have in common."""

import re
from collections.abc import Collection, Mapping

CHOICES = "Points marked (our choice) are ones that the published rules leave open."


def without_choices(text: str) -> str:
    """The text without its marks of what we chose, which are no help to a player."""
    return re.sub(r"\s\(our choice\)", "", text)


def example_of(name: str, fields: str) -> str:
    return f'`{{"type": "{name}"{fields}}}`'


def action_table(actions: Mapping[str, tuple[str, str]], leave_out: Collection[str] = ()) -> str:
    """A Markdown table from the example fields and the effect of each action."""
    rows = [
        f"| {example_of(name, fields)} | {effect} |"
        for name, (fields, effect) in actions.items()
        if name not in leave_out
    ]
    return "\n".join(["| Action | Effect |", "|---|---|", *rows])
