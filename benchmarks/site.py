"""The static site in Chromium with no GPU: its start, its download and its frame rate.

It runs at full speed and then slowed. Chromium's own throttle leaves workers alone, so the whole
browser is instead stopped for three quarters of every few milliseconds.
"""

import multiprocessing
import os
import signal
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.frames import rates
from scripts.site.build import build
from scripts.site.runtime import unpack_pyodide
from tests.browser import chromium
from tests.browser.hosting import Host

ROUNDS = 5
SLOWDOWN = 4
SLICE_SECONDS = 0.002
BARE_PAGE = """<!doctype html><body><script>
    new Worker("bare.js", { type: "module" }).onmessage = () => (document.body.id = "ready");
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
# Each is an address, and what shows that it has started.
STARTS = {
    "bare Pyodide": ("bare/", "#ready"),
    "Glowmarch": ("site/play/glowmarch/?seed=7", "#cavern[data-phase=waiting]"),
    "Tentwood": ("site/play/tentwood/?seed=7", ".board[data-state=ready]"),
}
NOTE_START = """new MutationObserver(() => {
    if (document.querySelector("%s")) window.started ??= performance.now() / 1000;
}).observe(document, { subtree: true, childList: true, attributes: true })"""
SPIN = """() => {
    const began = performance.now();
    for (let n = 0, sum = 0; n < 2e8; n++) sum = (sum * 31 + n) | 0;
    return performance.now() - began;
}"""


def first_start(browser: Browser, host: Host, path: str, selector: str) -> float:
    """Seconds from the request for a page, in a new profile."""
    with browser.new_context(**chromium.DESKTOP) as context:
        page = context.new_page()
        page.add_init_script(NOTE_START % selector)
        page.goto(f"{host.url}/{path}", timeout=0)
        return page.wait_for_function("() => window.started", polling=250, timeout=0).json_value()


def report_starts(browser: Browser, host: Host) -> None:
    rounds = [
        [first_start(browser, host, *start) for start in STARTS.values()] for _ in range(ROUNDS)
    ]
    for index, name in enumerate(STARTS):
        seconds = statistics.median(times[index] for times in rounds)
        ratios = sorted(times[index] / times[0] for times in rounds)
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
        print(f"  {name}: {seconds:.1f} s, {statistics.median(ratios):.2f}x ({spread})")


def report_download(browser: Browser, host: Host) -> None:
    """All that a first visit fetches, up to and with the offline copy."""
    host.bytes_sent = 0
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host.url}/site/")
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=250, timeout=0)
    print(f"a first visit: {host.bytes_sent / 1e6:.2f} MB")


def spin(browser: Browser) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        return min(page.evaluate(SPIN) for _ in range(3))


def stop_and_go(group: int, begun: Event) -> None:
    begun.set()
    while True:
        os.killpg(group, signal.SIGSTOP)
        time.sleep((SLOWDOWN - 1) * SLICE_SECONDS)
        os.killpg(group, signal.SIGCONT)
        time.sleep(SLICE_SECONDS)


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    # Playwright starts the browser in a process group of its own, which a wrapper may lead.
    (group,) = (os.getpgid(process["id"]) for process in processes if process["type"] == "browser")
    assert group != os.getpgrp()
    context = multiprocessing.get_context("spawn")
    brake = context.Process(target=stop_and_go, args=[group, begun := context.Event()])
    brake.start()
    try:
        begun.wait()
        yield
    finally:
        brake.terminate()
        brake.join()
        os.killpg(group, signal.SIGCONT)


def report_speed(browser: Browser, host: Host) -> None:
    report_starts(browser, host)
    for line in rates(browser, f"{host.url}/site/"):
        print(f"  {line}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Host(folder) as host, sync_playwright() as driver:
        build(Path(folder, "site"))
        (bare := Path(folder, "bare")).mkdir()
        unpack_pyodide(bare)
        (bare / "index.html").write_text(BARE_PAGE)
        (bare / "bare.js").write_text(BARE_WORKER)
        browser = chromium.launch(driver, chromium.find())
        report_download(browser, host)
        print("at full speed")
        report_speed(browser, host)
        usual = spin(browser)
        with slowed(browser):
            print(f"slowed, so that a plain loop takes {spin(browser) / usual:.1f}x as long")
            report_speed(browser, host)


if __name__ == "__main__":
    main()
