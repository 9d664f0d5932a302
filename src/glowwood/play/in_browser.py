"""What the static site's worker calls, in place of the server's route."""

from glowwood.core.errors import InputError
from glowwood.play import calls


def respond(name: str, body: str, today: int) -> tuple[int, str]:
    """An HTTP status, and the reply as JSON or else the cause of its refusal."""
    try:
        return 200, calls.answer(name, body.encode(errors="replace"), today).decode()
    except InputError as error:
        return 400, str(error)


def long_calls() -> list[str]:
    """The calls that need a worker of their own, so that they hold up no play."""
    return [name for name, call in calls.CALLS.items() if call.lane == "advice"]
