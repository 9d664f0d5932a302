"""The one error that bad input raises."""


class InputError(ValueError):
    """A seed, level, state, replay or file that cannot be used. The message names the cause."""


def printable(text: str) -> str:
    """The text with line breaks and control codes escaped, so that it cannot forge output."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
