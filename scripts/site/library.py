"""Writes /library.zip: the standard library and our engines. It runs in Pyodide.

Compiling is most of what starting Python costs in a browser, so all that a start imports is stored
as bytecode. The rest of the standard library stays as source, which is smaller.
"""

import py_compile
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile, ZipInfo

SOURCE = Path("/source")
LAYERS = ("core", "games", "play")
# Large parts of the standard library that an engine has no use for: it does no I/O.
LEFT_OUT = (
    *("_pyrepl/", "doctest", "email/", "http/", "imaplib", "multiprocessing/", "pdb", "pydoc"),
    *("unittest/", "wsgiref/", "xml/", "xmlrpc/", "encodings/cp", "encodings/iso", "encodings/mac"),
)
# What makes and grades packs. It needs Numba and highspy, and no page calls it.
GRADERS = ("glowwood/games/glowmarch/deep/", "glowwood/games/tentwood/grading/")
# Pyodide reads its own docstrings, and our schemas are made from ours.
NEEDS_DOCSTRINGS = ("_pyodide/", "pyodide/", "glowwood/")


def bytecode(name: str, source: bytes) -> bytes:
    Path("/module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    optimize = 0 if name.startswith(NEEDS_DOCSTRINGS) else 2
    py_compile.compile("/module.py", "/module.pyc", name, True, optimize, unchecked)
    return Path("/module.pyc").read_bytes()


sys.path.append(str(SOURCE))
import_module("glowwood.play.in_browser")
import_module("msgspec.inspect")
import_module("encodings.utf_8_sig")
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
stdlib_path = next(path for path in sys.path if path.endswith(".zip"))
ours = [SOURCE / "glowwood/__init__.py"]
ours += [file for layer in LAYERS for file in sorted(SOURCE.glob(f"glowwood/{layer}/**/*.py"))]

with ZipFile(stdlib_path) as stdlib, ZipFile("/library.zip", "w") as library:
    for name in stdlib.namelist():
        if f"{stdlib_path}/{name}" in imported:
            library.writestr(ZipInfo(f"{name}c"), bytecode(name, stdlib.read(name)))
        elif not name.startswith(LEFT_OUT):
            library.writestr(ZipInfo(name), stdlib.read(name))
    for file in ours:
        name = str(file.relative_to(SOURCE))
        if str(file) in imported or not name.startswith(GRADERS):
            library.writestr(ZipInfo(f"{name}c"), bytecode(name, file.read_bytes()))
