"""Import this to register the tasks with reasoning-gym, under their own names."""

from dataclasses import dataclass
from typing import Any, ClassVar

from glowwood.packs.loading import PackSource
from glowwood.packs.splits import Split
from glowwood.system.extras import needs
from glowwood.tasks import TASKS, Row, make_rows, score_answer
from glowwood.tasks.rows import DEFAULT_LEVELS

with needs("reasoning-gym"):
    from reasoning_gym.dataset import ProceduralDataset
    from reasoning_gym.factory import register_dataset


@dataclass
class TaskConfig:
    min_level: int = DEFAULT_LEVELS[0]
    max_level: int = DEFAULT_LEVELS[-1]
    pack: PackSource | None = None
    split: Split | None = None
    worked: bool = False
    partial: bool = False
    seed: int | None = None
    size: int = 500


class TaskDataset(ProceduralDataset):  # type: ignore[misc]
    """The rows that `glowwood dataset` gives for the same settings."""

    task: ClassVar[str]

    def __init__(self, config: TaskConfig) -> None:
        super().__init__(config, config.seed, config.size)
        self._rows: list[Row] = []
        if config.pack is not None:
            self._extend(config.size)
            self.size = len(self._rows)

    def __getitem__(self, index: int) -> dict[str, Any]:
        index = range(self.size)[index]
        if index >= len(self._rows):
            # No level may come twice, so a row depends on all those before it.
            self._extend(min(self.size, 2 * index + 1))
        row = self._rows[index]
        origin = {"source_dataset": self.task, "source_index": index}
        return {**row, "metadata": row["metadata"] | origin}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        row = {"task": self.task, "metadata": entry["metadata"]}
        return score_answer(answer, row, partial=self.config.partial)

    def _extend(self, count: int) -> None:
        config: TaskConfig = self.config
        levels = range(config.min_level, config.max_level + 1) if config.pack is None else None
        rows = make_rows(
            self.task,
            levels=levels,
            pack=config.pack,
            seed=self.seed,
            count=count,
            split=config.split,
            worked=config.worked,
            workers=0,
        )
        self._rows = list(rows)


for _name in TASKS:
    # reasoning-gym makes a dataset from its class alone, so each task needs a class.
    _class = globals()[_name] = type(_name, (TaskDataset,), {"task": _name, "__module__": __name__})
    register_dataset(_name, _class, TaskConfig)
