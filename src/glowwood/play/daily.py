"""Daily seeds. A day's seed is its UTC date as a number: 20270131 for the last of January 2027."""

from calendar import monthrange

from glowwood.core.errors import InputError


def is_reserved(seed: int, today: int) -> bool:
    """Whether this is the seed of today or of a later day, which anyone can work out."""
    year, month, day = seed // 10_000, seed // 100 % 100, seed % 100
    is_month = seed >= today and year <= 9999 and 1 <= month <= 12
    return is_month and 1 <= day <= monthrange(year, month)[1]


def refuse_practice(seed: int, today: int) -> None:
    """Raise `InputError` if practice on this seed would give away a daily run."""
    if seed == today:
        raise InputError("today's seed is kept for ranked runs: practise on it tomorrow")
    if is_reserved(seed, today):
        raise InputError("this is a later day's seed: practise on it once that day is over")
