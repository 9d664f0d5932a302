"""The frame rate and true speed of Glowmarch's page, in Chromium with no GPU."""

from collections.abc import Iterator

from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser import chromium
from tests.browser.marching import Marcher
from tests.serving import serve

SECONDS = 8
COUNT = """seconds => new Promise((done) => {
    const tick = () => Number(document.getElementById("cavern").dataset.tick);
    const [began, firstTick] = [performance.now(), tick()];
    let frames = 0;
    requestAnimationFrame(function count(now) {
        const elapsed = (now - began) / 1000;
        frames += 1;
        if (elapsed < seconds) requestAnimationFrame(count);
        else done([frames / elapsed, (tick() - firstTick) / elapsed]);
    });
})"""


def rates(browser: Browser, url: str) -> Iterator[str]:
    expect.set_options(timeout=chromium.PATIENCE_MS)
    for name, screen in (("desktop", chromium.DESKTOP), ("phone", chromium.PHONE)):
        with browser.new_page(base_url=url, **screen) as page:
            # Stage 1 drifts nobody, so the stream is still marching when the count ends.
            player = Marcher(page, real_time=True).begin(7)
            player.button("Start").click()
            page.wait_for_timeout(6000)
            frames, ticks = page.evaluate(COUNT, SECONDS)
        yield f"{name}: {frames:.0f} frames/s, {ticks:.1f} ticks/s"


def main() -> None:
    with serve() as server, sync_playwright() as playwright:
        print(*rates(chromium.launch(playwright, chromium.find()), server.url), sep="\n")


if __name__ == "__main__":
    main()
