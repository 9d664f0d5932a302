"""Python for the browser: Pyodide, msgspec and our engines, as the files that the worker loads."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from glowwood.core.errors import InputError
from glowwood.server.folders import PACKAGE

PYODIDE_VERSION = "314.0.8"
MSGSPEC_VERSION = "0.23.0"
PLATFORM = "pyemscripten_2026_0_wasm32"
CACHE = user_cache_path("glowwood") / "site"
NOTICE = f"""\
This folder holds other people's work, under their own licences:

- Pyodide {PYODIDE_VERSION}, under the Mozilla Public License 2.0. Its source is at https://pyodide.org.
- CPython and its standard library, under the Python Software Foundation License.
- msgspec {MSGSPEC_VERSION}, under the BSD 3-Clause License, which is in its wheel.
"""


class Download(NamedTuple):
    name: str
    sha256: str
    # It saves the file in the working directory.
    command: list[str]


PYODIDE = Download(
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    ["npm", "pack", f"pyodide@{PYODIDE_VERSION}"],
)
MSGSPEC = Download(
    f"msgspec-{MSGSPEC_VERSION}-cp314-cp314-{PLATFORM}.whl",
    "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    [
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        *(f"--platform={PLATFORM}", "--python-version=3.14", f"msgspec=={MSGSPEC_VERSION}"),
    ],
)


def runtime_files() -> dict[str, bytes]:
    """By name. The large ones are gzipped here, since a plain host may compress nothing."""
    with tempfile.TemporaryDirectory() as folder:
        pyodide, library = unpack_pyodide(Path(folder)), Path(folder, "library.zip")
        wheel, script = fetch(MSGSPEC), Path(__file__).with_name("library.mjs")
        _run(["node", *map(str, (script, pyodide, wheel, PACKAGE, library))], folder)
        large = {
            "wasm": pyodide / "pyodide.asm.wasm",
            "glue": pyodide / "pyodide.asm.mjs",
            "library": library,
            "msgspec": wheel,
        }
        # Not ".gz", which some hosts would tell the browser to unpack.
        files = {f"{name}.bin": _gzip(file) for name, file in large.items()}
        info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
        index = {"bytes": sum(map(len, files.values())), "lock": {"info": info, "packages": {}}}
        return files | {
            "index.json": json.dumps(index).encode(),
            "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
            "NOTICE.txt": NOTICE.encode(),
        }


def unpack_pyodide(folder: Path) -> Path:
    with tarfile.open(fetch(PYODIDE)) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(content.read())
    return folder


def fetch(download: Download) -> Path:
    """The file, from the cache if it is there and whole."""
    cached = CACHE / download.name
    if not (cached.is_file() and _digest(cached) == download.sha256):
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            _run(download.command, folder)
            if _digest(Path(folder, download.name)) != download.sha256:
                raise InputError(f"{download.name} is not the file that is pinned")
            Path(folder, download.name).replace(cached)
    return cached


def _gzip(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _run(command: list[str], folder: str) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise InputError(f"{command[0]} is not installed")
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise InputError(f"`{' '.join(command)}` failed:\n{done.stderr[-2000:]}")
