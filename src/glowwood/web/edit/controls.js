// The editors' buttons and number fields.

import { el } from "../shell/dom.js";
import { notice } from "../shell/notice.js";

export const MIRROR_ICON = "M12 3v18M8 7v10H3zM16 7v10h5z";

/**
 * A button with a picture over its name. The editor presses it on its `key`.
 * @param {{ name: string, picture: Element, key: string, title?: string }} tool
 * @param {() => unknown} onclick
 */
export function toolButton({ name, picture, key, title = name }, onclick) {
  return el(
    "button",
    {
      class: "button edit-tool",
      type: "button",
      title: `${title} (${key})`,
      "aria-keyshortcuts": key,
      onclick,
    },
    picture,
    el("span", {}, name),
    el("kbd", { "aria-hidden": "true" }, key),
  );
}

/**
 * Buttons of which one is chosen.
 * @template {Parameters<typeof toolButton>[0]} T
 * @param {T[]} tools
 */
export function choice(tools, first = tools[0]) {
  /** @type {{ chosen: T, buttons: HTMLButtonElement[], choose(tool: T): void }} */
  const chooser = {
    chosen: first,
    buttons: tools.map((tool) => toolButton(tool, () => chooser.choose(tool))),
    choose(tool) {
      chooser.chosen = tool;
      for (const [index, button] of chooser.buttons.entries()) {
        button.ariaPressed = String(tools[index] === tool);
      }
    },
  };
  chooser.choose(first);
  return chooser;
}

/**
 * A whole number with a button either side. It is shown divided by `per`, as ticks are in seconds.
 * @param {{ name: string, note?: string, picture?: Element, step?: number, per?: number }} field
 * @param {(value: number) => void} set
 */
export function stepper({ name, note, picture, step = 1, per = 1 }, set) {
  let now = { value: 0, min: 0, max: 0 };
  /** @param {number} value */
  const text = (value) => String(Number((value / per).toFixed(2)));
  const input = el("input", {
    class: "input",
    inputmode: per === 1 ? "numeric" : "decimal",
    autocomplete: "off",
    "aria-label": name,
  });

  /** @param {number} value */
  function change(value) {
    set(Math.min(now.max, Math.max(now.min, value)));
    input.value = text(now.value);
  }

  /** @param {1 | -1} way */
  const nudge = (way) => change(way * (Math.floor((way * now.value) / step) + 1) * step);

  input.addEventListener("change", () => {
    const typed = input.value
      .normalize("NFKC")
      .trim()
      .replace(/,(?=\d{1,2}$)/, ".");
    const value = /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Math.round(Number(typed) * per) : Number.NaN;
    if (!(value >= now.min && value <= now.max)) {
      notice(`${name} is a number from ${text(now.min)} to ${text(now.max)}.`, "bad");
    }
    change(Number.isNaN(value) ? now.value : value);
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(event.key === "ArrowUp" ? 1 : -1);
  });

  /** @type {(way: 1 | -1, word: string, sign: string) => HTMLElement} */
  const button = (way, word, sign) =>
    el(
      "button",
      {
        class: "button",
        type: "button",
        tabindex: -1,
        "aria-label": `${name}: ${word}`,
        onclick: () => nudge(way),
      },
      sign,
    );
  const [less, more] = [button(-1, "less", "−"), button(1, "more", "+")];
  const label = el("span", {}, name, note && el("small", {}, note));
  return {
    element: el("div", { class: "stepper" }, picture, label, less, input, more),
    /** @type {(value: number, min: number, max: number) => void} */
    show(value, min, max) {
      if (value !== now.value || !input.value) input.value = text(value);
      now = { value, min, max };
      less.ariaDisabled = String(value <= min);
      more.ariaDisabled = String(value >= max);
    },
  };
}

/** @type {(title: string, ...children: import("../shell/dom.js").Child[]) => HTMLElement} */
export const group = (title, ...children) =>
  el("section", { class: "group" }, el("h2", { class: "eyebrow" }, title), ...children);
