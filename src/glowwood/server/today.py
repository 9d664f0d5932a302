"""The seed that everyone shares for a day."""

from datetime import UTC, date, datetime


def today() -> date:
    return datetime.now(UTC).date()


def seed_of(day: date) -> int:
    """The date as a number: 20270131 on the last day of January 2027."""
    return int(day.strftime("%Y%m%d"))


def day_of(seed: int) -> date | None:
    """The day whose seed this is, if it is a day's."""
    try:
        day = date.fromisoformat(str(seed))
    except ValueError:
        return None
    return day if seed_of(day) == seed else None
