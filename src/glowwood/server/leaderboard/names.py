"""The names that players give."""

import unicodedata

from glowwood.core.errors import InputError

MAX_NAME = 40
# These would reorder the text around a name, wherever it is copied to.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode counts these as letters or symbols, but they draw nothing.
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159", " "))


def clean_name(typed: str) -> str:
    """The name with its spacing tidied. Markup is left as it is: a name is only ever text."""
    name = " ".join(unicodedata.normalize("NFC", typed).translate(_BLANKS).split())
    if len(name) > MAX_NAME:
        raise InputError(f"a name may have at most {MAX_NAME} characters; this has {len(name):,}")
    for character in name:
        is_control = unicodedata.category(character) == "Cc"
        if is_control or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS:
            raise InputError(f"a name may not hold the control character U+{ord(character):04X}")
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise InputError("a name needs at least one visible character")
    return name
