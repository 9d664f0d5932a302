"""The planner's only measure of time."""

import math


class OutOfWorkError(Exception):
    """The budget is spent. The search stops wherever it is and keeps its best so far."""


class Budget:
    """Work, counted in units of about one move of one Chalkback."""

    def __init__(self, limit: float = math.inf) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self.limit:
            raise OutOfWorkError
