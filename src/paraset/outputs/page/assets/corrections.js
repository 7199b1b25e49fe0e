// A person's corrections, as a list of edits that is stored in the browser. Undoing replays all but the last.

import { byId } from "page/dom.js";
import { replay } from "page/edits.js";
/** @import { Edit, Word } from "page/types.js" */

// Sent to the window after the edits of a word change.
export const CORRECTED = "corrected";

/** @type {(word: Word) => string} */
export const storageKey = (word) => `paraset-corrections-1-${word.fingerprint}`;

/** @type {(word: Word) => void} */
export function loadCorrections(word) {
  try {
    const stored = JSON.parse(localStorage.getItem(storageKey(word)) ?? "{}");
    word.edits = stored.edits ?? [];
    word.undone = stored.undone ?? [];
    replay(word);
  } catch {
    // Storage is switched off, or holds something else under this key.
    word.edits = [];
    word.undone = [];
    replay(word);
  }
}

/** @type {(word: Word, message: string) => void} */
function commit(word, message) {
  let warning = "";
  try {
    localStorage.setItem(storageKey(word), JSON.stringify({ edits: word.edits, undone: word.undone }));
    word.isUnsaved = false;
  } catch {
    word.isUnsaved = true;
    warning = " This browser can't store your corrections: download them before you leave.";
  }
  replay(word);
  dispatchEvent(new Event(CORRECTED));
  byId("status").textContent = message + warning;
}

/** @type {(word: Word, edit: Edit) => void} */
export function correct(word, edit) {
  word.edits.push(edit);
  word.undone = [];
  commit(word, `${edit.summary}.`);
}

/** @type {(word: Word) => void} */
export function undo(word) {
  const edit = word.edits.pop();
  if (!edit) return;
  word.undone.push(edit);
  commit(word, `Undone: ${edit.summary}.`);
}

/** @type {(word: Word) => void} */
export function redo(word) {
  const edit = word.undone.pop();
  if (!edit) return;
  word.edits.push(edit);
  commit(word, `${edit.summary}.`);
}
