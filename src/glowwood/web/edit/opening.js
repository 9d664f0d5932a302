// Which draft an editor opens: the one in its address, or a new one.

import { ApiError, call } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { plural } from "../shell/format.js";
import { icon } from "../shell/icons.js";
import { hasLinkedLevel, linkInAddress } from "../shell/level_link.js";
import { notice } from "../shell/notice.js";
import { explain } from "../shell/words.js";
import { findDraft, listDrafts, newDraft, same } from "./drafts.js";
import { openSources } from "./sources.js";

/** @import { Editor } from "./editor.js" */

/**
 * Open the level in the address, or the draft that it names, or else the draft last changed.
 * @param {Editor} editor
 */
export async function openAddress(editor) {
  const { slug, noun, readCall } = editor.kit;
  const id = new URLSearchParams(location.search).get("draft");
  const named = id === null ? null : findDraft(slug, id);
  if (hasLinkedLevel()) {
    try {
      return openLevels(editor, await call(readCall, { text: linkInAddress() }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const choices = [{ label: "Go to the editor", value: "" }];
      openDialog({ title: "This level will not open", body: [explain(error)], choices });
    }
  } else if (id !== null && !named) {
    notice(`That draft is not in this browser. A ${noun} is sent with the Share button.`, "bad");
  }
  const [latest] = listDrafts(slug).sort((one, other) => other.saved.changed - one.saved.changed);
  editor.open(named ?? latest ?? editor.draft);
}

/** @param {Editor} editor */
export function chooseNewLevel(editor) {
  const { slug, noun, readCall, sources, blank } = editor.kit;
  function begin() {
    dialog.close();
    editor.open(newDraft(slug, blank()));
  }
  const fresh = el(
    "button",
    { class: "button primary", type: "button", onclick: begin },
    icon("edit"),
    "Start afresh",
  );
  const dialog = openSources({
    title: `New ${noun}`,
    first: [fresh],
    sources: sources(),
    readCall,
    use: (levels) => openLevels(editor, levels),
  });
}

/**
 * Keep levels as drafts, but for those that are drafts already, and open the first.
 * @type {(editor: Editor, levels: import("../shell/level_link.js").Titled[]) => void}
 */
function openLevels(editor, levels) {
  const { slug, noun } = editor.kit;
  const kept = listDrafts(slug);
  const drafts = levels.map((titled) => {
    const fresh = newDraft(slug, { level: titled.level }, titled);
    const twin = kept.find((draft) => same(draft.titled, fresh.titled));
    if (!twin) fresh.save();
    return twin ?? fresh;
  });
  editor.open(drafts[0]);
  if (drafts.length > 1) notice(`${plural(drafts.length, noun)} are now in My ${noun}s.`, "good");
}
