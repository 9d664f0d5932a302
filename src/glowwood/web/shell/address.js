// Addresses that hold on the server, and on the static site under any path prefix.

/** False on the static site, whose builder marks each page. */
export const HAS_SERVER = !("site" in document.documentElement.dataset);

const STATIC = new URL("..", import.meta.url);
const ROOT = new URL("..", STATIC);

/**
 * Where a page or a file is, here.
 * @param {string} path as the server has it: "/play/tentwood?seed=7", "/static/shell/theme.css"
 */
export function address(path) {
  if (path.startsWith("/static/")) return STATIC.pathname + path.slice("/static/".length);
  const end = path.search(/[?#]|$/);
  const name = path.slice(1, end);
  // A plain file server keeps a page in a folder of its own.
  const isFolder = !HAS_SERVER && /(^|\/)[^./]+$/.test(name);
  return ROOT.pathname + name + (isFolder ? "/" : "") + path.slice(end);
}
