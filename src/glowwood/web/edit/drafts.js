// Drafts in the browser's storage. Each has a key of its own, so tabs never overwrite a list.

import { fingerprint, keysUnder, recall, remember } from "../shell/storage.js";

/** @import { Design, Saved } from "./types.js" */

const AUTHOR = "editor.author";
const UNDO_STEPS = 500;

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(slug: string, id: string) => Saved | null} */
function load(slug, id) {
  const saved = recall(`draft.${slug}.${id}`);
  return saved?.version === 1 && saved.design?.level ? saved : null;
}

/** @type {(slug: string, id: string) => Draft | null} */
export function findDraft(slug, id) {
  const saved = load(slug, id);
  return saved && new Draft(slug, id, saved);
}

/** @param {string} slug */
export function listDrafts(slug) {
  const prefix = `draft.${slug}.`;
  return keysUnder(prefix)
    .flatMap((key) => findDraft(slug, key.slice(prefix.length)) ?? [])
    .sort((one, other) => one.saved.order - other.saved.order);
}

/**
 * A draft that is stored only once it is changed, or `save` is called.
 * @type {(slug: string, design: Design, names?: { title: string, author: string }) => Draft}
 */
export function newDraft(
  slug,
  design,
  { title, author } = { title: "", author: recall(AUTHOR, "") },
) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return new Draft(slug, id, {
    version: 1,
    title,
    author,
    design,
    clear: [],
    order: 0,
    changed: 0,
  });
}

export class Draft {
  /** @type {Design[]} */
  undone = [];
  /** @type {Design[]} */
  done = [];
  /** @type {unknown} */
  #step;
  #provedLevel = "";

  /**
   * @param {string} slug
   * @param {string} id
   * @param {Saved} saved
   */
  constructor(slug, id, saved) {
    this.slug = slug;
    this.id = id;
    this.saved = saved;
  }

  get design() {
    return this.saved.design;
  }

  /** @returns {import("../shell/level_link.js").Titled} */
  get titled() {
    const { title, author, design } = this.saved;
    return { title: title.trim(), author: author.trim(), level: design.level };
  }

  /** Whether the level, as it is now, is known to be clearable. */
  get proved() {
    const proofs = [this.#provedLevel, recall(`proved.${this.slug}.${this.id}`)];
    return proofs.includes(fingerprint(this.design.level));
  }

  // It has a key of its own, so that a check in one tab never writes over an edit in another.
  markProved() {
    this.#provedLevel = fingerprint(this.design.level);
    if (load(this.slug, this.id)) remember(`proved.${this.slug}.${this.id}`, this.#provedLevel);
  }

  /** Take over what another tab has stored since. Undo leads back to what this tab had. */
  catchUp() {
    const stored = load(this.slug, this.id);
    if (!stored || stored.changed <= this.saved.changed) return;
    if (!same(stored.design, this.design)) this.#beginStep();
    this.saved = stored;
  }

  /** @param {Partial<Saved>} [fields] */
  save(fields = {}) {
    this.catchUp();
    const changed = Math.max(Date.now(), this.saved.changed + 1);
    const order = this.saved.order || (listDrafts(this.slug).at(-1)?.saved.order ?? 0) + 1;
    this.saved = { ...this.saved, order, ...fields, changed };
    remember(`draft.${this.slug}.${this.id}`, this.saved);
    if (this.proved) this.markProved();
    if (fields.author !== undefined) remember(AUTHOR, fields.author);
  }

  remove() {
    for (const kind of ["draft", "proved"]) remember(`${kind}.${this.slug}.${this.id}`, null);
  }

  /**
   * @param {(design: Design) => Design} change
   * @param {unknown} [step] Changes in a row with the same one, such as a stroke's, undo as one.
   */
  edit(change, step) {
    this.catchUp();
    const design = change(this.design);
    if (same(design, this.design)) return;
    if (step === undefined || step !== this.#step) {
      this.#beginStep(step);
    } else if (same(design, this.done.at(-1))) {
      // The step has come back to where it began, so there is nothing to undo.
      this.done.pop();
      this.#step = undefined;
    }
    this.save({ design });
  }

  undo() {
    this.catchUp();
    this.#move(this.done, this.undone);
  }

  redo() {
    this.catchUp();
    this.#move(this.undone, this.done);
  }

  /** @type {(from: Design[], to: Design[]) => void} */
  #move(from, to) {
    const design = from.pop();
    if (!design) return;
    to.push(this.design);
    this.#step = undefined;
    this.save({ design });
  }

  /** @param {unknown} [step] */
  #beginStep(step) {
    this.done = [...this.done.slice(1 - UNDO_STEPS), this.design];
    this.undone = [];
    this.#step = step;
  }
}
