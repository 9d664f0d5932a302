"""The install hint for an optional extra that is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from glowwood.core.errors import InputError


class MissingExtraError(InputError, ImportError):
    """An `ImportError` to Python callers, which the command line prints as one line."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Wrap the imports of an extra's packages, as in `with needs("rl"): import gymnasium`."""
    try:
        yield
    except ModuleNotFoundError as error:
        hint = f'run pip install ".[{extra}]" in your Glowwood checkout'
        raise MissingExtraError(f"{error.name} is not installed: {hint}") from None
