// A Web Worker that loads Python and answers the pages' calls, one at a time.

const RUNTIME = new URL("../runtime/", import.meta.url);
const STALLED_MS = 30_000;

/** @type {(name: string, body: string, today: number) => any} */
let respond;

/**
 * Download the runtime, telling the page how far that has come.
 * @param {RequestCache} cache
 */
async function download(cache) {
  const stalled = new AbortController();
  const stall = () => stalled.abort(new Error("the download stalled"));
  let timer = setTimeout(stall, STALLED_MS);
  let [received, total] = [0, Number.POSITIVE_INFINITY];
  const report = () => postMessage({ progress: received / total });

  /** @param {string} name */
  async function get(name) {
    const response = await fetch(new URL(name, RUNTIME), { cache, signal: stalled.signal });
    if (!response.ok) throw new Error(`${name} was answered with HTTP ${response.status}`);
    return response;
  }

  /** @type {(name: string, type: string) => Promise<Blob>} */
  async function unpack(name, type) {
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        report();
        clearTimeout(timer);
        timer = setTimeout(stall, STALLED_MS);
        stream.enqueue(chunk);
      },
    });
    const { body } = await get(`${name}.bin`);
    const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "content-type": type } }).blob();
  }

  const [lock, wasm, glue, library, msgspec] = await Promise.all([
    get("index.json").then(async (response) => {
      const index = await response.json();
      total = index.bytes;
      report();
      return index.lock;
    }),
    unpack("wasm", "application/wasm"),
    unpack("glue", "text/javascript"),
    unpack("library", "application/zip"),
    unpack("msgspec", "application/zip"),
  ]).finally(() => clearTimeout(timer));
  return { lock, wasm, glue, library, msgspec };
}

/** @param {RequestCache} cache */
async function start(cache) {
  const [{ loadPyodide }, { lock, wasm, glue, library, msgspec }] = await Promise.all([
    import(new URL("pyodide.js", RUNTIME).href),
    download(cache),
  ]);
  postMessage({ progress: 1 });
  // Pyodide takes these two files only by fetching them. It needs no other.
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : library);
  const pyodide = await new Promise((resolve, reject) => {
    // When its WebAssembly cannot run, Pyodide only warns, and then waits for ever.
    console.warn = () =>
      reject(new Error("this browser cannot run the WebAssembly that they need"));
    import(URL.createObjectURL(glue))
      .then(({ default: createPyodideModule }) =>
        loadPyodide({ indexURL: RUNTIME.href, lockFileContents: lock, createPyodideModule }),
      )
      .then(resolve, reject);
  });
  pyodide.unpackArchive(await msgspec.arrayBuffer(), "zip");
  const engine = pyodide.pyimport("glowwood.play.in_browser");
  respond = engine.respond;
  return [...engine.long_calls()];
}

/** @param {{name: string, body: string, today: number}} call */
function answer({ name, body, today }) {
  try {
    const reply = respond(name, body, today);
    const [status, text] = reply;
    reply.destroy();
    return { status, text };
  } catch (error) {
    console.error(error);
    return { status: 500, text: "a fault in the engine; the browser's console has the details" };
  }
}

self.onmessage = ({ data }) => {
  if (data.call) postMessage({ reply: answer(data.call) });
  else {
    start(data.cache).then(
      (longCalls) => postMessage({ longCalls }),
      (error) => postMessage({ failure: error.message }),
    );
  }
};
