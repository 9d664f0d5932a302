"""Reading the files that users name."""

from pathlib import Path
from typing import Any

from glowwood.core.data import parse_json
from glowwood.core.errors import InputError

MAX_FILE_BYTES = 32 * 1024 * 1024


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over {MAX_FILE_BYTES // 2**20} MiB")
    return text


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), str(path))
