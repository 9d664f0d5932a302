"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts import write_docs

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SERVER = "http://127.0.0.1:8000"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def run_curl_example(page, server, folder):
    if not all(map(shutil.which, ["curl", "jq"])):
        pytest.skip("curl or jq is not installed")
    (script,) = (block for block in blocks(page, "sh") if "curl" in block)
    command = ["sh", "-ec", script.replace(SERVER, server)]
    return subprocess.check_output(command, cwd=folder, text=True, timeout=120)


def test_the_readmes_curl_loop_plays_to_the_end_against_a_real_server(server, tmp_path):
    last = json.loads(run_curl_example(ROOT / "README.md", server, tmp_path).splitlines()[-1])
    assert last["gameOver"]
    assert last["score"] > 0


def test_the_api_pages_curl_example_is_accepted(server, tmp_path):
    assert json.loads(run_curl_example(ROOT / "docs/api.md", server, tmp_path))["ok"]


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile("\n".join(blocks(page, "python")), page.name, "exec"), {"__name__": "example"})


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_generated_pages_are_current():
    for path, text in write_docs.pages().items():
        assert path.read_text("utf-8") == text, "run `make docs`"
