"""The tasks, by name."""

from glowwood.core.errors import InputError
from glowwood.tasks.glowmarch.predict import PredictCavern
from glowwood.tasks.glowmarch.solve import SolveCavern
from glowwood.tasks.task import Task
from glowwood.tasks.tentwood import SolveCamp

TASKS: dict[str, Task] = {task.name: task for task in (SolveCamp(), SolveCavern(), PredictCavern())}


def get_task(name: str) -> Task:
    if name not in TASKS:
        raise InputError(f"there is no task {name[:40]!r}; the tasks are {', '.join(TASKS)}")
    return TASKS[name]
