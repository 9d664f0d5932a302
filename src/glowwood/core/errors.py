"""The one error that bad input raises."""


class InputError(ValueError):
    """A seed, level, state, replay or file that cannot be used. The message names the cause."""
