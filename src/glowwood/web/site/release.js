// Moving from one release of the static site to the next.

// After this long the page goes on, and reloads if the new release does take over.
const TAKEOVER_MS = 5_000;

/**
 * A new release waits until no page of the old one is open, which a reload never brings about. So
 * it is asked to take over, and does if this is the site's only tab. The page must fetch nothing
 * until this resolves: a request during the change fails, or holds the change up.
 */
export async function takeWaitingRelease() {
  const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!workers || !waiting) return;
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, TAKEOVER_MS);
    // The only answer is a refusal.
    workers.onmessage = resolve;
    workers.oncontrollerchange = () => {
      clearTimeout(timer);
      location.reload();
    };
    waiting.postMessage("take over");
  });
}
