"""Real Chromium for the browser tests. A test fails if its page logs an error."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.camping import CALM
from tests.browser.chromium import AXE, DESKTOP, PATIENCE_MS, PHONE

DELAY_MS = 100
# A page soon takes a silent server for lost, and on a busy machine any server is silent at times.
PATIENT = f"""{{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(window.impatient ? ms : Math.max(ms, {PATIENCE_MS}));
}}"""
# A page makes no sound until it has been touched, so this spares it an audio thread.
SILENT = "Object.defineProperty(navigator.userActivation, 'hasBeenActive', { value: false })"
# Half the pixels each way, in the same layout.
COARSE = {"device_scale_factor": 0.5}

expect.set_options(timeout=PATIENCE_MS)


def missing(reason):
    """CI must run every browser test; elsewhere a missing tool is a reason to skip."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="package")
def browser():
    # Not kept for the session: Playwright holds an event loop that other tests would trip over.
    path = chromium.find()
    if path is None:
        missing("no Chromium on PATH, and GLOWWOOD_CHROMIUM does not name one")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, path)
        yield browser
        browser.close()


@pytest.fixture
def expected_errors():
    """Parts of console errors that the test means to cause, such as "400" or "net::ERR"."""
    return []


@pytest.fixture
def new_page(browser, server, expected_errors):
    """Opens a page in a fresh profile. Takes `sound`, and the options of `new_context`."""
    contexts, errors = [], []

    def note_error(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    def open_page(sound=False, **options):
        context = browser.new_context(**{"base_url": server, **DESKTOP, **COARSE, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(PATIENT)
        if not sound:
            context.add_init_script(SILENT)
        context.on("console", note_error)
        context.on("weberror", lambda event: errors.append(str(event.error.stack or event.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert [error for error in errors if not any(part in error for part in expected_errors)] == []


@pytest.fixture
def page(new_page):
    """With reduced motion, since drawing animations is most of what a test costs."""
    return new_page(**CALM)


@pytest.fixture
def phone(new_page):
    """A touch screen 390 px wide."""
    return new_page(**PHONE, **CALM)


@pytest.fixture
def add_delay():
    """Holds back every answer to a page, as a distant server would."""

    def delay(page, milliseconds=DELAY_MS):
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        unlimited = {"downloadThroughput": -1, "uploadThroughput": -1}
        session.send(
            "Network.emulateNetworkConditions",
            {"offline": False, "latency": milliseconds, **unlimited},
        )

    return delay


@pytest.fixture
def freeze_server():
    """Leaves a page's requests unanswered, and lets the page notice as soon as it really would."""

    def freeze(page, addresses):
        page.evaluate("window.impatient = true")
        page.route(re.compile(addresses), lambda route: None)

    return freeze


@pytest.fixture
def set_hidden():
    """Hides or shows a page's tab. Headless Chromium never does so by itself."""

    def change(page, hidden):
        page.evaluate(
            """hidden => {
                const fake = (name, value) =>
                    Object.defineProperty(document, name, { value, configurable: true });
                fake("hidden", hidden);
                fake("visibilityState", hidden ? "hidden" : "visible");
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    return change


@pytest.fixture
def check_axe():
    """Asserts that axe-core finds nothing serious. Skips the whole test if it is not installed."""
    if not AXE.exists():
        missing("axe-core is not installed: run `npm ci`")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        options = {"resultTypes": ["violations"], "preload": False}
        findings = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
        serious = [
            f"{finding['id']} at {node['target']}: {node['failureSummary']}"
            for finding in findings
            if finding["impact"] in ("serious", "critical")
            for node in finding["nodes"]
        ]
        assert serious == []

    return check
