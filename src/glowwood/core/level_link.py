"""Level links: a whole level as a short code. docs/editors.md specifies the format.

Version 1 is fixed for good: its alphabet, its limits and its preset dictionary.
"""

import re
import string
import zlib
from typing import Any
from urllib.parse import unquote

import msgspec

from glowwood.core.data import convert, parse_json
from glowwood.core.errors import InputError
from glowwood.core.pack import Label

VERSION = "1"
# Letters and digits only: chat programs trim punctuation from a link's end, and read _ as italics.
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
LENGTH_DIGITS = 2
MAX_BODY_DIGITS = len(DIGITS) ** LENGTH_DIGITS - 1
MAX_JSON_BYTES = 16_384
CHECKSUM_BYTES = 4
# A hyphen after this many characters lets a long link wrap.
GROUP = 64
RAW_DEFLATE = -15
# Text that most levels hold, which the compressor may refer to without sending it.
DICTIONARY = (
    b'null,null,{"game":"tentwood","title":"","author":"","level":{"rows":10,"cols":10,"trees":['
    b'],"rowClues":[],"colClues":[]}}{"game":"glowmarch","title":"","author":"","level":{"rows":["'
    b'oooooooooooooooooo","..................","#................#","##################"],'
    b'"cohort":10,"need":8,"cadence":45,"clockTicks":1800,"steadyTicks":150,'
    b'"charges":{"curl":0,"gnaw":0,"burrow":0,"shelf":0,"puffcap":0}}}'
)

CUT_SHORT = "this link is cut short: ask for it again, and copy all of it"
DAMAGED = "this link is damaged: ask for it again, and copy it exactly"
TOO_LARGE = "this level is too large for a link: save it in a pack"


class LinkedLevel(msgspec.Struct, frozen=True, kw_only=True):
    """What a link holds. The `level` is plain data, which its game has yet to check."""

    game: Label
    title: Label = ""
    author: Label = ""
    level: dict[str, Any]


def write_code(linked: LinkedLevel) -> str:
    """The code that follows `#level=` in a link."""
    text = msgspec.json.encode(linked)
    # Checked as a reader will check it, so that no link is written that cannot be read.
    convert(msgspec.json.decode(text), LinkedLevel, "link")
    compressor = zlib.compressobj(9, wbits=RAW_DEFLATE, zdict=DICTIONARY)
    packed = compressor.compress(text) + compressor.flush()
    # The leading byte keeps the zeros that may follow it.
    body = _to_digits(int.from_bytes(b"\x01" + _checksum(packed) + packed))
    if len(text) > MAX_JSON_BYTES or len(body) > MAX_BODY_DIGITS:
        raise InputError(TOO_LARGE)
    code = VERSION + _to_digits(len(body)).zfill(LENGTH_DIGITS) + body
    return "-".join(code[at : at + GROUP] for at in range(0, len(code), GROUP))


def read_code(link: str) -> LinkedLevel:
    """The level in a whole link, or in its code alone."""
    number = _from_digits(_body(link))
    data = number.to_bytes((number.bit_length() + 7) // 8)
    packed = data[1 + CHECKSUM_BYTES :]
    if data != b"\x01" + _checksum(packed) + packed:
        raise InputError(DAMAGED)
    decompressor = zlib.decompressobj(RAW_DEFLATE, zdict=DICTIONARY)
    try:
        text = decompressor.decompress(packed, MAX_JSON_BYTES + 1)
    except zlib.error:
        raise InputError(DAMAGED) from None
    if len(text) > MAX_JSON_BYTES:
        raise InputError("this link holds more than any level does")
    if not decompressor.eof:
        raise InputError(DAMAGED)
    return convert(parse_json(text, "the link's level"), LinkedLevel, "link")


def _body(link: str) -> str:
    """The digits that hold the level. What a chat program adds among or after them is dropped."""
    fragment = link.partition("#")[2] or link
    code = re.sub(f"[^{DIGITS}]", "", unquote(fragment.split("level=", 1)[-1]))
    if "level=" not in fragment and "/" in link:
        raise InputError("this link holds no level: it should end in #level= and a long code")
    if code and code[0] != VERSION:
        raise InputError("this link is damaged, or comes from a newer release of Glowwood")
    start = len(VERSION) + LENGTH_DIGITS
    end = start + _from_digits(code[len(VERSION) : start])
    if len(code) < end:
        raise InputError(CUT_SHORT)
    return code[start:end]


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(CHECKSUM_BYTES)


def _to_digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number
