"""Writing results and replays."""

from pathlib import Path

import msgspec


def write_json(path: Path, data: object, *, indent: int = 0) -> None:
    """Write a file whole or not at all, so that an interruption spoils nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(msgspec.json.format(msgspec.json.encode(data), indent=indent) + b"\n")
    partial.replace(path)
