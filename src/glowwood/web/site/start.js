// The first script of every page of the static site. It starts the engine and the offline copy.

import { address } from "../shell/address.js";
import { notice } from "../shell/notice.js";
import { showFailure } from "./status.js";

// The home page holds no run, so a notice there disturbs none.
const isHome = location.pathname.replace(/index\.html$/, "") === address("/");

const showMissingScript = () => showFailure("a script is missing", () => location.reload());

/** Fetch again what this page opened before the service worker ran, so that it keeps a copy. */
function keepOpenedFiles() {
  const entries = /** @type {PerformanceResourceTiming[]} */ (
    performance.getEntriesByType("resource")
  );
  for (const { name, initiatorType } of entries) {
    if (initiatorType === "fetch") fetch(name).catch(() => {});
  }
}

/**
 * Store the site for the first time. After a failure, each page that opens tries again.
 * @param {ServiceWorkerContainer} workers
 */
async function makeOfflineCopy(workers) {
  try {
    const { installing } = await workers.register(address("/service_worker.js"));
    await new Promise((resolve, reject) => {
      workers.ready.then(resolve);
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant") reject(new Error("a file did not arrive whole"));
      });
    });
    if (isHome) notice("Glowwood now works without a connection.", "good");
  } catch (error) {
    const retry = () => makeOfflineCopy(workers);
    const cause = /** @type {Error} */ (error).message;
    if (isHome)
      showFailure(cause, retry, "The games play, but could not be stored for use offline.");
  }
}

async function start() {
  // Browsers keep service workers from pages that are not secure, and from some private windows.
  const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
  if (workers?.controller) {
    // With no connection, the copy that is here stays in use.
    await (await workers.ready).update().catch(() => {});
  } else {
    workers?.addEventListener("controllerchange", keepOpenedFiles, { once: true });
    // The runtime comes first, so that it is not downloaded twice.
    await (await import("./engine.js")).engine.ready;
    if (workers) await makeOfflineCopy(workers);
  }
}

/** @param {Event} event */
function noteFailedScript({ target }) {
  if (target instanceof HTMLScriptElement) showMissingScript();
}

addEventListener("error", noteFailedScript, { capture: true });
if (!frameElement) start().catch(showMissingScript);
