// The first script of every page of the static site. It starts the engine and the offline copy.

import { address } from "../shell/address.js";
import { engine } from "./engine.js";
import { showFailure } from "./status.js";

// The page's own script, or one that it imports, did not arrive.
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement)
      showFailure("a script is missing", () => location.reload());
  },
  { capture: true },
);

/**
 * A new release waits until no page of the old one is open, which a reload never brings about. The
 * home page holds no run, so there it may take over, if this is the site's only tab.
 * @param {ServiceWorkerContainer} workers
 */
async function takeWaitingRelease(workers) {
  const waiting = (await workers.getRegistration())?.waiting;
  if (!waiting || !workers.controller) return;
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

// Browsers keep service workers from pages that are not secure, and from some private windows.
if ("serviceWorker" in navigator && !frameElement) {
  const workers = navigator.serviceWorker;
  if (location.pathname.replace(/index\.html$/, "") === address("/")) takeWaitingRelease(workers);
  // Only once the runtime is in the browser's cache, so that it is not downloaded twice.
  engine.ready
    .then(() => workers.register(address("/service_worker.js")))
    .then((registration) => registration.update())
    // With no connection, the copy that is here stays in use.
    .catch(() => {});
}
