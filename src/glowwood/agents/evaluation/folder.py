"""An evaluation's folder. Each episode is written down as it finishes, so a run can resume."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import filelock
import msgspec

from glowwood.agents.episode import Result
from glowwood.agents.evaluation.job import Job
from glowwood.agents.evaluation.results import Results
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.system.files import file_name_for, write_json

JOB, JOURNAL, RESULTS, LOCK = "job.json", "runs.jsonl", "results.json", ".lock"
CHANGED_AGENT = "the agent's code, which has changed"


class Order(Job, frozen=True, kw_only=True):
    """What `job.json` holds. On a pack, `seeds` has the levels' ids."""

    seeds: Sequence[int | str]


class Folder:
    """A folder that this process has locked."""

    def __init__(self, path: Path, order: Order) -> None:
        self.path, self._order = path, order
        if (path / JOB).exists():
            earlier = _read_order(path)
            if setting := _difference(earlier, order):
                raise InputError(
                    f"{path} holds a run that differs in {setting}: choose another --out"
                )
            # Nothing is known of the code that played the episodes already here.
            self._order = msgspec.structs.replace(order, fingerprint=earlier.fingerprint)
        else:
            write_json(path / JOB, order)
        self.agent_unchecked = self._order.fingerprint != order.fingerprint
        self.runs = {run.key: run for run in _read_journal(path / JOURNAL)}

    def record(self, result: Result, replay: Replay) -> None:
        name = f"seed-{result.seed}" if result.id is None else f"level-{file_name_for(result.id)}"
        write_json(self.path / "replays" / f"{name}.json", replay.dump())
        with (self.path / JOURNAL).open("ab") as journal:
            # The line break comes first, to close any line that an interruption left torn.
            journal.write(b"\n" + msgspec.json.encode(result))
        self.runs[result.key] = result

    def finish(self) -> Results:
        results = Results.of(self._order, [self.runs[key] for key in self._order.seeds])
        write_json(self.path / RESULTS, results, indent=2)
        return results


@contextmanager
def open_folder(path: Path, order: Order) -> Iterator[Folder]:
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file, and results need a folder")
    if not (lock := _lock(path)):
        raise InputError(f"another evaluation is writing to {path}: choose another --out")
    try:
        yield Folder(path, order)
    finally:
        lock.release()


@contextmanager
def open_folder_under(parent: Path, order: Order, say: Callable[[str], object]) -> Iterator[Folder]:
    """The folder of this job's unfinished run, or else a new one."""
    name = re.sub(r"\W+", "-", f"{order.game}-{order.agent.rpartition(':')[2]}").strip("-")
    for path in _unfinished(parent, name, order, say):
        if lock := _lock(path):
            try:
                yield Folder(path, order)
            finally:
                lock.release()
            return


def _unfinished(
    parent: Path, name: str, order: Order, say: Callable[[str], object]
) -> Iterator[Path]:
    """The folders in which this job is unfinished, and then new ones without end."""
    for path in sorted(parent.glob(f"{name}-*/")):
        if (path / JOB).exists() and not (path / RESULTS).exists():
            setting = _difference(_read_order(path), order)
            if setting is None:
                yield path
            elif setting == CHANGED_AGENT:
                say(f"The agent has changed since the unfinished run in {path}: not resuming it.")
    parent.mkdir(parents=True, exist_ok=True)
    for path in (parent / f"{name}-{number}" for number in count(1)):
        # Of two runs that start together, only one can make the folder.
        with suppress(FileExistsError):
            path.mkdir()
            yield path


def _lock(path: Path) -> filelock.BaseFileLock | None:
    path.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(path / LOCK)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        return None
    return lock


def _read_order(path: Path) -> Order:
    try:
        return msgspec.json.decode((path / JOB).read_bytes(), type=Order)
    except ValueError as error:
        raise InputError(f"{path / JOB} is damaged: {error}") from None


def _difference(earlier: Order, order: Order) -> str | None:
    settings = (field for field in msgspec.structs.fields(Order) if field.name != "fingerprint")
    for setting in settings:
        if getattr(earlier, setting.name) != getattr(order, setting.name):
            return setting.encode_name
    return None if earlier.fingerprint in (None, order.fingerprint) else CHANGED_AGENT


def _read_journal(path: Path) -> Iterator[Result]:
    for line in path.read_bytes().splitlines() if path.exists() else []:
        # The episode of a torn line is played again.
        with suppress(ValueError):
            yield msgspec.json.decode(line, type=Result)
