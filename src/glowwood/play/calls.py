"""Every call that the pages can make, from JSON to JSON."""

from typing import Any

import msgspec

from glowwood.core.data import convert, parse_json
from glowwood.core.errors import InputError
from glowwood.play import editing, glowmarch, packs, replay_frames, tentwood, turns
from glowwood.play.call import Call

CALLS: dict[str, Call[Any]] = {
    call.name: call
    for module in (turns, replay_frames, glowmarch, tentwood, packs, editing)
    for call in module.CALLS
}


def answer(name: str, body: bytes, today: int) -> bytes:
    """The reply to a call made on the day `today`, such as 20270131. Raises `InputError`."""
    call = _find(name)
    return msgspec.json.encode(call.function(_read(call, body, today)))


def answer_quickly(name: str, body: bytes, today: int) -> bytes | None:
    """`answer`, if it takes only a few milliseconds, or else `None`."""
    call = _find(name)
    if call.lane == "inline":
        return answer(name, body, today)
    found = call.quick(_read(call, body, today)) if call.quick else None
    return None if found is None else msgspec.json.encode(found)


def _find(name: str) -> Call[Any]:
    if name not in CALLS:
        raise InputError(f"there is no call {name[:40]!r}")
    return CALLS[name]


def _read(call: Call[Any], body: bytes, today: int) -> Any:
    data = parse_json(body, "the body") if body else {}
    if isinstance(data, dict) and "today" in call.request.__struct_fields__:
        data["today"] = today
    return convert(data, call.request, "body")
