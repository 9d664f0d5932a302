import { el } from "./dom.js";
import { guardDialog } from "./slips.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} value
 * @property {"primary" | "danger"} [kind]
 * @property {boolean} [focus] Takes the focus. Without one, the first control does.
 * @property {() => unknown} [use] Is called in place of closing the dialog.
 */

let opened = 0;

/**
 * Show a modal dialog. `closed` resolves with the value of the choice made, or "" after Escape.
 * A `sticky` dialog ignores Escape. It ignores the pointer for its first `deafMs`.
 * @param {{title: string, body?: import("./dom.js").Child[], choices?: Choice[], sticky?: boolean, className?: string, deafMs?: number}} options
 */
export function openDialog(options) {
  const { title, body = [], choices = [], sticky = false, className = "", deafMs } = options;
  const id = `dialog-title-${opened++}`;
  const buttons = choices.map(({ label, value, kind = "", focus, use = () => close(value) }) =>
    el(
      "button",
      { class: `button ${kind}`, type: "button", autofocus: focus, onclick: use },
      label,
    ),
  );
  const element = el(
    "dialog",
    { class: `dialog ${className}`, "aria-labelledby": id },
    el("h2", { id }, title),
    ...body.map((part) => (typeof part === "string" ? el("p", {}, part) : part)),
    buttons.length > 0 && el("div", { class: "dialog-actions" }, ...buttons),
  );
  /** @type {(value: string) => void} */
  let settle;
  /** @type {Promise<string>} */
  const closed = new Promise((resolve) => {
    settle = resolve;
  });

  function close(value = "") {
    element.close();
    element.remove();
    settle(value);
  }

  element.addEventListener("cancel", (event) => sticky && event.preventDefault());
  element.addEventListener("close", () => {
    if (element.isConnected) sticky ? element.showModal() : close();
  });
  document.body.append(element);
  element.showModal();
  guardDialog(element, deafMs);
  return { element, close, closed };
}

/**
 * Ask before something that cannot be taken back. The safe answer has the focus.
 * @param {string} title
 * @param {import("./dom.js").Child[]} body
 * @param {string} yes
 */
export async function confirmDialog(title, body, yes, no = "Keep playing") {
  /** @type {Choice[]} */
  const choices = [
    { label: no, value: "", focus: true },
    { label: yes, value: "yes", kind: "danger" },
  ];
  return (await openDialog({ title, body, choices }).closed) === "yes";
}
