// Where the corrections of a page that is opened as a file are kept: in the browser, one item a word.

/** @import { Edit, Stored } from "page/types.js" */

/** @type {(fingerprint: string, version?: number) => string} */
export const storageKey = (fingerprint, version = 2) => `paraset-corrections-${version}-${fingerprint}`;

/** @type {(edits?: Edit[]) => Edit[]} */
const ofVersion1 = (edits = []) => edits.map((edit) => ({ ...edit, version: 1 }));

// An item of version 1 is left as it is, for the page that wrote it.
/** @type {(fingerprint: string) => Stored} */
export function readFromBrowser(fingerprint) {
  const item = localStorage.getItem(storageKey(fingerprint));
  if (item) return JSON.parse(item);
  const { edits, undone } = JSON.parse(localStorage.getItem(storageKey(fingerprint, 1)) ?? "{}");
  return { edits: ofVersion1(edits), undone: ofVersion1(undone) };
}

// False if storage is switched off or full.
/** @type {(fingerprint: string, stored: Stored) => boolean} */
export function writeToBrowser(fingerprint, stored) {
  try {
    localStorage.setItem(storageKey(fingerprint), JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}
