// A person's corrections, as a list of edits that is stored at each change. Undoing replays all but the last.

import { byId } from "page/dom.js";
import { replay } from "page/edits.js";
import { isServed, readFromFolder, writeToFolder } from "page/server.js";
import { readFromBrowser, writeToBrowser } from "page/storage.js";
/** @import { Edit, Stored, Word } from "page/types.js" */

// Sent to the window after the edits of a word change.
export const CORRECTED = "corrected";

// Gives the word the edits that `read` gives. If they can't be read or applied, it keeps those that it had.
/** @type {(word: Word, read: () => Stored) => boolean} */
export function tryEdits(word, read) {
  const before = { edits: word.edits, undone: word.undone, isDownloaded: word.isDownloaded };
  try {
    const { edits, undone, isDownloaded = false } = read();
    Object.assign(word, { edits: [...edits], undone: [...undone], isDownloaded });
    replay(word);
    return true;
  } catch {
    replay(Object.assign(word, before));
    return false;
  }
}

/** @type {(word: Word) => void} */
export function loadCorrections(word) {
  tryEdits(word, () => (isServed ? readFromFolder : readFromBrowser)(word.fingerprint));
}

/** @type {(word: Word, options?: { isDownloaded?: boolean }) => void} */
export function store(word, { isDownloaded = false } = {}) {
  word.isDownloaded = isDownloaded;
  const stored = { edits: word.edits, undone: word.undone, isDownloaded };
  if (isServed) writeToFolder(word.fingerprint, stored);
  else word.isUnsaved = !writeToBrowser(word.fingerprint, stored) && !isDownloaded;
}

/** @type {(message: string) => void} */
export function announce(message) {
  dispatchEvent(new Event(CORRECTED));
  byId("status").textContent = message;
}

/** @type {(word: Word, message: string) => void} */
function commit(word, message) {
  store(word);
  replay(word);
  announce(message);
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
