"""The system's Firefox, through Marionette. Playwright can drive only a Firefox of its own."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.browser.chromium import PATIENCE_MS

PATIENCE = PATIENCE_MS / 1000
PREFERENCES = {
    # Any free port, which Firefox writes into the profile.
    "marionette.port": 0,
    # Firefox calls its makers by name, and the tests' server has only a number.
    "network.dns.disabled": True,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}
# Only the browser's own console holds the errors from before a script of ours could listen.
PAGE_ERRORS = """
return Services.console.getMessageArray()
    .filter((message) => message instanceof Ci.nsIScriptError && message.flags === 0)
    .filter((message) => message.sourceName.startsWith(arguments[0]))
    .map((message) => message.message);
"""


def find():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def launch(path, profile, server):
    lines = (
        f"user_pref({json.dumps(key)}, {json.dumps(to)});\n" for key, to in PREFERENCES.items()
    )
    (profile / "user.js").write_text("".join(lines))
    flags = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]
    with subprocess.Popen([path, *flags, "--profile", profile]) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + 3 * PATIENCE
            while not (port.exists() and port.read_text()):
                assert process.poll() is None, "Firefox stopped"
                assert time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.1)
            driver = Marionette("127.0.0.1", port=int(port.read_text()))
            driver.start_session()
            driver.set_window_rect(width=1280, height=880)
            yield Firefox(driver, server)
            driver.delete_session()
        finally:
            process.terminate()


class Firefox:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def open(self, path):
        self.driver.navigate(self.server + path)

    def find(self, selector, text=""):
        """The first such element that is on show with the text, once there is one."""
        script = """return [...document.querySelectorAll(arguments[0])].find(
            (found) => found.checkVisibility() && found.textContent.includes(arguments[1]))"""
        return Wait(self.driver, PATIENCE).until(
            lambda driver: driver.execute_script(script, [selector, text]),
            message=f"no {selector} with {text!r}",
        )

    def drag(self, *points):
        """Press the mouse on the first point and lift it on the last."""
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        first, *rest = [(round(x), round(y)) for x, y in points]
        mouse.pointer_move(*first).pointer_down()
        for point in rest:
            mouse.pointer_move(*point)
        mouse.pointer_up().perform()

    def point(self, selector, across=0.5, down=0.5):
        box = self.find(selector).rect
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def press(self, name):
        """Click a button, once nothing covers the page against a double click."""
        button = self.find("button", name)
        Wait(self.driver, PATIENCE).until(
            lambda driver: not driver.find_elements(By.CSS_SELECTOR, ".opening, .click-cover")
        )
        button.click()

    def errors(self):
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(PAGE_ERRORS, [self.server])
