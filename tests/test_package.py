"""The package as users install and import it."""

import shutil
import site
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from uv import find_uv_bin

import glowwood
from tests.serving import serve

ROOT = Path(__file__).parent.parent
HEAVY = {"numpy", "numba", "PIL", "litestar", "uvicorn", "rich", "sqlite3", "glowwood.server"}


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def test_the_public_names_are_deliberate():
    names = glowwood.__all__
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    assert [name for name in names if f"`{name}" not in manual] == []
    assert all(hasattr(glowwood, name) and name in dir(glowwood) for name in names)
    assert not hasattr(glowwood, "Referee")


def test_the_package_and_its_command_import_nothing_heavy():
    program = "from glowwood import *; import glowwood.cli, sys; print(*sys.modules)"
    loaded = run(sys.executable, "-c", program)
    assert not HEAVY & set(loaded.split())


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        run("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_installed_outside_the_checkout_it_serves_both_games(tmp_path, source):
    target = tmp_path / "installed"
    options = ["--python", sys.executable, "--no-deps", "--no-build-isolation", "--no-cache"]
    run(find_uv_bin(), "pip", "install", *options, "--target", target, source(tmp_path / "source"))
    # Without `site`, the editable install of the checkout is out of reach.
    path = [str(target), *site.getsitepackages()]
    start = f"import sys; sys.path += {path}; from glowwood.cli import main; main()"
    with serve(command=(sys.executable, "-S", "-c", start), cwd=tmp_path) as server:
        for slug in glowwood.GAMES:
            for page in (f"api/games/{slug}/init", f"play/{slug}", f"static/{slug}/viewer.js"):
                assert httpx.get(f"{server.url}/{page}", timeout=60).status_code == 200
    shipped = {file.relative_to(target) for file in target.rglob("*")}
    sources = (file for file in (ROOT / "src").rglob("*.*") if "__pycache__" not in file.parts)
    assert {file.relative_to(ROOT / "src") for file in sources} <= shipped
