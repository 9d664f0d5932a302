// Runs library.py in Pyodide, since only that Python can write bytecode for itself.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, wheel, source, output] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip");
  pyodide.mountNodeFS("/source/glowwood", source);
  pyodide.runPython(readFileSync(new URL("library.py", import.meta.url), "utf8"));
  writeFileSync(output, pyodide.FS.readFile("/library.zip"));
} catch (error) {
  // Left to Node, the report would begin with a megabyte of Pyodide's minified source.
  console.error(String(error));
  process.exit(1);
}
