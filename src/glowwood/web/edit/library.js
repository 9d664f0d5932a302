// The list of drafts: open, order, copy and delete them, and save some as a pack.

import { address } from "../shell/address.js";
import { ApiError, call } from "../shell/api.js";
import { confirmDialog, openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { plural } from "../shell/format.js";
import { iconButton } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/storage.js";
import { explain } from "../shell/words.js";
import { listDrafts, newDraft } from "./drafts.js";

/** @import { Draft } from "./drafts.js" */

export const MAX_NAME = 200;

/** @param {import("./editor.js").Editor} editor */
export function openLibrary(editor) {
  const { slug, noun, thumbnail, blank } = editor.kit;
  /** @type {Set<string>} The drafts that are to stay out of the pack. */
  const leftOut = new Set();
  const list = el("ol", { class: "drafts" });
  const status = el("p", { role: "status" });
  const name = el("input", {
    class: "input",
    maxlength: MAX_NAME,
    autocomplete: "off",
    placeholder: `My ${noun}s`,
    value: recall(`editor.pack.${slug}`, ""),
    oninput: () => remember(`editor.pack.${slug}`, name.value),
  });
  /** @param {Draft} draft */
  const titleOf = (draft) => draft.titled.title || `Untitled ${noun}`;

  /** @type {(draft: Draft, above: Draft | undefined) => HTMLElement} */
  function row(draft, above) {
    const title = titleOf(draft);
    const { author, level } = draft.titled;
    const packed = el("input", {
      type: "checkbox",
      checked: !leftOut.has(draft.id),
      "aria-label": `Put ${title} in the pack`,
      onchange: () => (packed.checked ? leftOut.delete(draft.id) : leftOut.add(draft.id)),
    });
    const proof = draft.proved ? el("b", {}, "Proved") : "Not proved";
    const open = el(
      "button",
      { class: "draft", type: "button", onclick: () => choose(draft) },
      thumbnail(level),
      el(
        "span",
        {},
        el("bdi", {}, title),
        el("small", {}, proof, author && " · ", el("bdi", {}, author)),
      ),
    );
    const up = iconButton("back", `Move ${title} up`, () => above && swap(draft, above));
    up.classList.add("up");
    up.ariaDisabled = String(!above);
    return el(
      "li",
      { "data-id": draft.id, "aria-current": draft.id === editor.draft.id && "true" },
      packed,
      open,
      up,
      iconButton("copy", `Make a copy of ${title}`, () => copy(draft)),
      iconButton("close", `Delete ${title}`, () => remove(draft)),
    );
  }

  /** @param {Draft} [focused] */
  function show(focused) {
    const drafts = listDrafts(slug);
    list.replaceChildren(...drafts.map((draft, index) => row(draft, drafts[index - 1])));
    status.textContent = drafts.length ? "" : `A ${noun} is kept here from its first change.`;
    const button = list.querySelector(`[data-id="${focused?.id}"] .up`);
    if (button instanceof HTMLElement) button.focus();
    editor.catchUp();
  }

  /** @param {Draft} draft */
  function choose(draft) {
    dialog.close();
    if (draft.id !== editor.draft.id) editor.open(draft);
  }

  /** @type {(draft: Draft, above: Draft) => void} */
  function swap(draft, above) {
    const { order } = draft.saved;
    draft.save({ order: above.saved.order });
    above.save({ order });
    show(draft);
  }

  /** @param {Draft} draft */
  function copy(draft) {
    const title = `${titleOf(draft)} (copy)`.slice(-MAX_NAME);
    const twin = newDraft(slug, draft.design, { ...draft.titled, title });
    twin.save({ clear: draft.saved.clear });
    if (draft.proved) twin.markProved();
    show(twin);
  }

  /** @param {Draft} draft */
  async function remove(draft) {
    const body = [`“${titleOf(draft)}” will be gone from this browser. Links to it still work.`];
    if (!(await confirmDialog(`Delete this ${noun}?`, body, "Delete", "Keep it"))) return;
    draft.remove();
    if (draft.id === editor.draft.id)
      editor.open(listDrafts(slug).at(-1) ?? newDraft(slug, blank()));
    show();
  }

  /** @param {SubmitEvent} event */
  async function savePack(event) {
    event.preventDefault();
    const drafts = listDrafts(slug).filter(({ id }) => !leftOut.has(id));
    const packName = name.value.trim() || name.placeholder;
    try {
      if (!drafts.length) throw new ApiError(`tick at least one ${noun}`, 400);
      const levels = drafts.map((draft) => draft.titled);
      const pack = await call("editing/write_pack", { game: slug, name: packName, levels });
      const file =
        packName
          .toLowerCase()
          .match(/[\p{L}\p{N}]+/gu)
          ?.join("-")
          .slice(0, 60) ?? "pack";
      download(`${file}.json`, `${JSON.stringify(pack, null, 1)}\n`);
      const unproved = drafts.filter(({ proved }) => !proved).length;
      status.replaceChildren(
        `Saved ${plural(drafts.length, noun)}${unproved ? `, ${unproved} not proved` : ""}. `,
        "Anyone can play the file from the ",
        el("a", { href: address("/campaign") }, "campaign page"),
        ".",
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      status.replaceChildren(el("span", { class: "error" }, explain(error)));
    }
  }

  // Filled first, so that the focus is not in the text box, which would raise a phone's keyboard.
  show();
  const dialog = openDialog({
    title: `My ${noun}s`,
    className: "library",
    body: [
      list,
      el(
        "form",
        { onsubmit: savePack },
        el("label", { class: "field" }, "Name of the pack", name),
        el("button", { class: "button primary" }, icon("download"), "Save as a pack"),
      ),
      status,
    ],
    choices: [{ label: "Close", value: "" }],
  });
}
