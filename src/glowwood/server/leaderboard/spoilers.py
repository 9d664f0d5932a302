"""Which replays would give away a day's levels."""

from datetime import date

from glowwood.server.today import seed_of


def hidden_through(seed: int, today: date) -> date | None:
    """The last day on which a seed's replays are hidden, or `None` if they may be seen.

    Anyone can work out a later day's seed, so its replays are hidden from the start.
    """
    try:
        day = date.fromisoformat(str(seed))
    except ValueError:
        return None
    return day if seed_of(day) == seed and day >= today else None
