"""Reading and writing the files that users name. `-` is standard input."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import msgspec

from glowwood.core.data import parse_json
from glowwood.core.errors import InputError

MAX_FILE_BYTES = 32 * 1024 * 1024


def name_of(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_text(path: Path) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise InputError(f"{name_of(path)}: this is over {MAX_FILE_BYTES // 2**20} MiB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"{name_of(path)}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{name_of(path)}: this is not UTF-8 text; save it as UTF-8") from None


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), name_of(path))


def write_json(path: Path, data: object, *, indent: int = 0) -> None:
    """Write a file whole or not at all, so that an interruption spoils nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(msgspec.json.format(msgspec.json.encode(data), indent=indent) + b"\n")
    partial.replace(path)
