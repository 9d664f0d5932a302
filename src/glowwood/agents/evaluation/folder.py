"""An evaluation's folder. Each seed is written down as it finishes, so a run can resume."""

import re
from itertools import count
from pathlib import Path

import msgspec

from glowwood.agents.episode import Result
from glowwood.agents.evaluation.job import Job
from glowwood.agents.evaluation.results import Results
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.system.files import write_json

JOB, JOURNAL, RESULTS = "job.json", "runs.jsonl", "results.json"


class Folder:
    def __init__(self, path: Path, job: Job, seeds: list[int]) -> None:
        self.path, self._job, self._seeds = path, job, seeds
        self._order = {**msgspec.to_builtins(job), "seeds": seeds}
        if (path / JOB).exists() and (setting := _difference(path, self._order)):
            raise InputError(f"{path} holds a run that differs in {setting}: choose another --out")
        self.runs = {run.seed: run for run in _read_journal(path / JOURNAL)}

    @classmethod
    def under(cls, parent: Path, job: Job, seeds: list[int]) -> "Folder":
        """The folder of this job's unfinished run, or else a new one.

        A finished run is never reused unasked, since the agent's code may have changed.
        """
        name = re.sub(r"\W+", "-", f"{job.game}-{job.agent.rpartition(':')[2]}")
        order = {**msgspec.to_builtins(job), "seeds": seeds}
        for path in sorted(parent.glob(f"{name}-*/")):
            unfinished = (path / JOB).exists() and not (path / RESULTS).exists()
            if unfinished and not _difference(path, order):
                return cls(path, job, seeds)
        paths = (parent / f"{name}-{number}" for number in count(1))
        return cls(next(path for path in paths if not path.exists()), job, seeds)

    @property
    def pending(self) -> list[int]:
        return [seed for seed in self._seeds if seed not in self.runs]

    def record(self, result: Result, replay: Replay) -> None:
        if not self.runs:
            write_json(self.path / JOB, self._order)
        write_json(self.replay_path(result.seed), replay.dump())
        with (self.path / JOURNAL).open("ab") as journal:
            # The line break comes first, to close any line that an interruption left torn.
            journal.write(b"\n" + msgspec.json.encode(result))
        self.runs[result.seed] = result

    def replay_path(self, seed: int) -> Path:
        return self.path / "replays" / f"seed-{seed}.json"

    def finish(self) -> Results:
        results = Results.of(self._job, [self.runs[seed] for seed in self._seeds])
        write_json(self.path / RESULTS, results, indent=2)
        return results


def _difference(path: Path, order: dict[str, object]) -> str | None:
    try:
        earlier = msgspec.json.decode((path / JOB).read_bytes(), type=dict[str, object])
    except ValueError as error:
        raise InputError(f"{path / JOB} is damaged: {error}") from None
    return next((key for key, value in order.items() if earlier.get(key) != value), None)


def _read_journal(path: Path) -> list[Result]:
    runs = []
    for line in path.read_bytes().splitlines() if path.exists() else []:
        try:
            runs.append(msgspec.json.decode(line, type=Result))
        except ValueError:
            continue  # That seed is played again.
    return runs
