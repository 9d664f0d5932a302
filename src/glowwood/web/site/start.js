// The first script of every page of the static site. It starts the engine and the offline copy.

import { address } from "../shell/address.js";
import { showFailure } from "./status.js";

const showMissingScript = () => showFailure("a script is missing", () => location.reload());

// The page's own script, or one that it imports, did not arrive.
addEventListener(
  "error",
  (e) => e.target instanceof HTMLScriptElement && showMissingScript(),
  true,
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

async function start() {
  // Browsers keep service workers from pages that are not secure, and from some private windows.
  const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
  // With the runtime stored, Python is left until a call needs it. Otherwise it is fetched now,
  // and before the offline copy is made, so that it is not downloaded twice.
  if (!workers?.controller) await (await import("./engine.js")).engine.ready;
  if (!workers) return;
  if (location.pathname.replace(/index\.html$/, "") === address("/")) takeWaitingRelease(workers);
  await workers
    .register(address("/service_worker.js"))
    .then((registration) => registration.update())
    // With no connection, the copy that is here stays in use.
    .catch(() => {});
}

if (!frameElement) start().catch(showMissingScript);
