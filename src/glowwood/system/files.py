"""Reading and writing the files that users name. `-` is standard input or output."""

import re
import shutil
import sys
import uuid
from contextlib import nullcontext
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from glowwood.core.data import parse_json
from glowwood.core.errors import InputError

STANDARD_STREAM = Path("-")
MAX_FILE_BYTES = 32 * 1024 * 1024


def name_of(path: Path) -> str:
    return "standard input" if path == STANDARD_STREAM else str(path)


def read_text(path: Path) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else path.open("rb") as file:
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
    write_bytes(path, msgspec.json.format(msgspec.json.encode(data), indent=indent) + b"\n")


def write_bytes(path: Path, data: bytes) -> None:
    """Write a plain file whole or not at all. A link, a pipe or a device is written through."""
    if path == STANDARD_STREAM:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
        return
    try:
        if path.is_symlink() or (path.exists() and not path.is_file()):
            path.write_bytes(data)
        else:
            _replace(path, data)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(data)
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def file_name_for(label: str) -> str:
    """A user's label as part of a file's name. No two labels share one, even where case is lost."""
    safe = re.sub(r"[^a-z0-9_-]+", "_", label.lower())[:60]
    return safe if safe == label else f"{safe}.{sha256(ascii(label).encode()).hexdigest()[:8]}"
