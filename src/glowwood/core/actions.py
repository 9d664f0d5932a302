"""Actions, and the verdicts that they get."""

from typing import Any, get_args

import msgspec


class Action(msgspec.Struct, frozen=True, tag_field="type", gc=False):
    """The base of every game's typed actions. Players may send these, or plain dicts."""


class Verdict(msgspec.Struct, frozen=True, omit_defaults=True):
    """Whether an action is legal. It is true if so; if not, it says why."""

    ok: bool
    reason: str | None = None
    message: str | None = None

    def __bool__(self) -> bool:
        return self.ok


ACCEPTED = Verdict(ok=True)


def refusal(reason: str, message: str) -> Verdict:
    return Verdict(False, reason, message)


def names(actions: Any) -> list[str]:
    """The `type` of each action in a union of action classes."""
    return [action.__struct_config__.tag for action in get_args(actions)]


def grammar(actions: Any) -> dict[str, Any]:
    """A JSON Schema, with no references, for a union of action classes."""
    _, schemas = msgspec.json.schema_components(get_args(actions))
    return {"type": "object", "oneOf": list(schemas.values())}
