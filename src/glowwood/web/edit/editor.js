// What both editors are: a draft with undo, checked in the background, to playtest and to send.

import { ApiError, call } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { el, keyIsTaken } from "../shell/dom.js";
import { iconButton, mountHeader } from "../shell/header.js";
import { icon } from "../shell/icons.js";
import { levelLink } from "../shell/level_link.js";
import { notice } from "../shell/notice.js";
import { PLAYTEST_KEY } from "../shell/playtest.js";
import { onStorageChange } from "../shell/storage.js";
import { explain } from "../shell/words.js";
import { Check } from "./checks.js";
import { toolButton } from "./controls.js";
import { newDraft, same } from "./drafts.js";
import { MAX_NAME, openLibrary } from "./library.js";
import { chooseNewLevel, openAddress } from "./opening.js";
import { playtest } from "./playtest.js";
import { offerLink } from "./sending.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Kit, Saved } from "./types.js" */

export class Editor {
  #verdict = el("section", { class: "verdict panel", role: "status", tabindex: 0 });
  #undo = toolButton({ name: "Undo", picture: icon("undo"), key: "Z" }, () => this.undo());
  #redo = toolButton({ name: "Redo", picture: icon("redo"), key: "Y" }, () => this.redo());
  #title = this.#nameField("title");
  #author = this.#nameField("author");
  /** @type {Check | undefined} */
  #check;
  /** @type {Saved | undefined} */
  #shown;
  #busy = false;

  /** @param {Kit} kit */
  constructor(kit) {
    this.kit = kit;
    this.draft = newDraft(kit.slug, kit.blank());
    this.view = kit.mount(this);
  }

  async start() {
    await openAddress(this);
    this.#layOut();
    this.view.focus();
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("hashchange", () => location.hash && openAddress(this));
    onStorageChange(() => this.catchUp());
  }

  get design() {
    return this.draft.design;
  }

  /** @param {Draft} draft */
  open(draft) {
    this.draft = draft;
    this.#shown = undefined;
    this.#show();
  }

  /** @type {Draft["edit"]} */
  edit(change, step) {
    this.draft.edit(change, step);
    this.#show();
  }

  undo() {
    this.draft.undo();
    this.#show();
  }

  redo() {
    this.draft.redo();
    this.#show();
  }

  catchUp() {
    this.draft.catchUp();
    this.#show();
  }

  /**
   * Do something with the level's link, if the game takes the level. Otherwise say why not.
   * @param {"play" | "print"} page
   * @param {(link: string) => unknown} use
   */
  async withLink(page, use) {
    if (this.#busy) return;
    this.#busy = true;
    const { slug, noun } = this.kit;
    const { titled } = this.draft;
    try {
      await call("init", { game: slug, seed: 0, level: titled.level });
      await use(await levelLink(page, slug, titled));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      notice(`This ${noun} cannot be played yet. ${explain(error)}`, "bad");
    } finally {
      this.#busy = false;
    }
  }

  #playtest() {
    return this.withLink("play", async (link) => {
      // The playtest needs the processor more than the planner does.
      this.#check?.cancel();
      await playtest(link, (clear) => this.draft.save({ clear }));
      this.open(this.draft);
      this.view.focus();
    });
  }

  #show() {
    const { draft, kit, view } = this;
    const [before, saved] = [this.#shown, draft.saved];
    this.#shown = saved;
    this.#undo.ariaDisabled = String(!draft.done.length);
    this.#redo.ariaDisabled = String(!draft.undone.length);
    if (this.#title.value !== saved.title) this.#title.value = saved.title;
    if (this.#author.value !== saved.author) this.#author.value = saved.author;
    document.title = `${draft.titled.title || `Untitled ${kit.noun}`} · Editor · Glowwood`;
    const query = saved.changed ? `?draft=${draft.id}` : "";
    if (location.search + location.hash !== query) {
      history.replaceState(null, "", location.pathname + query);
    }
    if (before && same([before.design, before.clear], [saved.design, saved.clear])) return;
    view.show(saved.design);
    this.#check?.cancel();
    const check = new Check(this.#verdict, () => draft.markProved());
    this.#check = check;
    check.run(() => view.check(saved, check));
  }

  /** @param {"title" | "author"} field */
  #nameField(field) {
    /** @type {HTMLInputElement} */
    const input = el("input", {
      class: "input",
      maxlength: MAX_NAME,
      autocomplete: "off",
      dir: "auto",
      oninput: () => {
        this.draft.save({ [field]: input.value });
        this.#show();
      },
    });
    return input;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (event.defaultPrevented || typing || document.querySelector("dialog[open]")) return;
    // Some layouts need Shift for digits, so those go by the key's place.
    let key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
    if (key === "Z" && event.shiftKey) key = "Y";
    const isUndo = key === "Z" || key === "Y";
    if (event.altKey || (!isUndo && (event.ctrlKey || event.metaKey || event.repeat))) return;
    if (key.startsWith("ARROW") && !keyIsTaken(event) && event.target !== this.#verdict) {
      this.view.focus();
    } else {
      const button = document.querySelector(`button[aria-keyshortcuts="${CSS.escape(key)}"]`);
      if (!(button instanceof HTMLElement)) return;
      button.click();
    }
    event.preventDefault();
  }

  #layOut() {
    const { kit, view } = this;
    const key = PLAYTEST_KEY.toUpperCase();
    const title = `${kit.noun[0].toUpperCase()}${kit.noun.slice(1)} editor`;
    mountHeader({
      title,
      sound: false,
      tools: [
        iconButton("plus", `New ${kit.noun}`, () => chooseNewLevel(this)),
        iconButton("grid", `My ${kit.noun}s`, () => openLibrary(this)),
        ...(view.doors ?? []),
        iconButton("help", "How to use the editor", () => showHelp(title, kit.help)),
      ],
    });
    const play = { class: "button primary", type: "button", "aria-keyshortcuts": key };
    const send = () => this.withLink("play", (link) => offerLink(this, link));
    const tools = el(
      "div",
      { class: "toolbox panel" },
      view.palette,
      el("div", { class: "tool-row" }, ...view.tools, this.#undo, this.#redo),
    );
    // A click on a tool leaves the keys with the board.
    tools.addEventListener("mousedown", (event) => {
      event.preventDefault();
      view.focus();
    });
    const actions = el(
      "div",
      { class: "edit-actions" },
      el(
        "button",
        { ...play, onclick: () => this.#playtest() },
        icon("play"),
        "Playtest",
        el("kbd", { "aria-hidden": "true" }, key),
      ),
      el("button", { class: "button", type: "button", onclick: send }, icon("link"), "Share"),
    );
    const settings = el(
      "div",
      { class: "settings panel" },
      el("label", { class: "field" }, "Title", this.#title),
      el("label", { class: "field" }, "Author", this.#author),
      ...view.settings,
    );
    document.body.append(
      el(
        "main",
        { class: "editor" },
        el("div", { class: "board-area" }, view.board),
        el("div", { class: "sidebar" }, tools, actions, this.#verdict),
        settings,
      ),
    );
  }
}

/** @type {(title: string, rows: Kit["help"]) => void} */
function showHelp(title, rows) {
  const all = [
    ...rows,
    ["Z, Y", "Undo and redo"],
    [PLAYTEST_KEY.toUpperCase(), "Playtest, and come back"],
  ];
  openDialog({
    title,
    body: [
      "Every change is kept in this browser. Share gives a link that holds the whole level.",
      el(
        "dl",
        { class: "edit-help" },
        ...all.flatMap(([keys, does]) => [el("dt", {}, keys), el("dd", {}, does)]),
      ),
    ],
    choices: [{ label: "Close", value: "" }],
  });
}
