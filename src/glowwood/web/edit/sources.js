// The dialog that finds levels for an editor or a worksheet: in a seed, a link, a text or a file.

import { ApiError, call } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { fileButton, readText } from "../shell/files.js";
import { form, showingErrors } from "../shell/form.js";
import { icon } from "../shell/icons.js";
import { parseSeed, randomSeed, SEED_HELP } from "../shell/seed.js";

/** @import { Titled } from "../shell/level_link.js" */
/** @import { Source } from "./types.js" */

/** @type {(value: number, min: number, max?: number) => HTMLInputElement} */
export const numberField = (value, min, max) =>
  el("input", { class: "input", type: "number", required: true, value, min, max });

/**
 * Ask for levels one at a time, so that no call is long.
 * @type {(count: number, ask: (index: number) => Promise<Titled>) => Promise<Titled[]>}
 */
export async function oneByOne(count, ask) {
  const levels = [];
  for (let index = 0; index < count; index++) levels.push(await ask(index));
  return levels;
}

/**
 * @param {string} slug
 * @param {string} levelName "Stage" or "Camp"
 * @param {HTMLInputElement} [count] how many to take, if more than one may be
 * @returns {Source}
 */
export function seedSource(slug, levelName, count) {
  const seed = el("input", {
    class: "input",
    required: true,
    autocomplete: "off",
    value: randomSeed(),
  });
  const first = numberField(8, 1);
  return {
    title: "From a seed",
    fields: { Seed: seed, [levelName]: first, ...(count && { "How many": count }) },
    verb: "Open",
    async levels() {
      const typed = parseSeed(seed.value);
      if (typed === null) throw new ApiError(SEED_HELP, 400);
      const from = first.valueAsNumber;
      return oneByOne(count?.valueAsNumber ?? 1, (index) =>
        call("editing/seed_level", { game: slug, seed: typed, number: from + index }),
      );
    },
  };
}

/**
 * @param {string} readCall
 * @param {string} label
 * @param {string} [placeholder]
 * @returns {Source}
 */
export function textSource(readCall, label, placeholder = "") {
  const text = el("textarea", {
    class: "input",
    rows: placeholder.split("\n").length,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder,
  });
  return {
    title: "Typed or pasted",
    fields: { [label]: text },
    verb: "Read",
    levels: () => call(readCall, { text: text.value }),
  };
}

/**
 * @param {object} options
 * @param {string} options.title
 * @param {HTMLElement[]} [options.first] buttons that stand above the forms
 * @param {Source[]} options.sources
 * @param {string} options.readCall for the contents of a file
 * @param {(levels: Titled[]) => unknown} options.use
 */
export function openSources({ title, first = [], sources, readCall, use }) {
  const problem = el("p", { class: "error", role: "alert" });

  /** @param {Titled[]} levels */
  function take(levels) {
    // The dialog may have been cancelled while the levels were on their way.
    if (!dialog.element.isConnected) return;
    dialog.close();
    use(levels);
  }

  /** @param {File} file */
  const read = (file) =>
    showingErrors(problem, async () => take(await call(readCall, { text: await readText(file) })));

  const file = fileButton(read, icon("upload"), "Open a file or pack");
  const dialog = openDialog({
    title,
    className: "sources",
    body: [
      el("div", { class: "dialog-actions" }, ...first, file),
      problem,
      ...sources.map(({ title, fields, verb, levels }) =>
        form(title, fields, verb, async () => take(await levels())),
      ),
    ],
    choices: [{ label: "Cancel", value: "" }],
  });
  return dialog;
}
