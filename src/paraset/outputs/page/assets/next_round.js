// Handing the corrections to `paraset learn`: as a download or, under `paraset edit`, in place.

import { announce, store } from "page/corrections.js";
import { correctionsTable } from "page/corrections_table.js";
import { byId, byIdOfType, saveFile } from "page/dom.js";
import { isServed, JUST_LEARNED, learnInPlace, unsaved } from "page/server.js";
import { loadedWords } from "page/words.js";

const dialog = byIdOfType("download-dialog", HTMLDialogElement);
const form = byIdOfType("download-form", HTMLFormElement);
const NOT_STORED = "This browser can't store your corrections: download them before you leave.";
const NOT_DOWNLOADED = "Until you download them, your corrections are only in this browser, and moving this file may lose them.";

/** @type {(keep: string) => void} */
function download(keep) {
  // The byte order mark tells a spreadsheet that this is UTF-8.
  saveFile("corrections.tsv", "text/tab-separated-values", `\ufeff${correctionsTable(keep)}`);
  const corrected = isServed ? [] : [...loadedWords.values()].filter((word) => word.edits.length);
  for (const word of corrected) store(word, { isDownloaded: true });
  announce("Downloaded corrections.tsv.");
}

// The page takes no edit meanwhile, since that would be made in senses that are about to be replaced.
/** @type {(keep: string) => Promise<void>} */
async function learn(keep) {
  byId("status").textContent = "Learning…";
  document.body.inert = true;
  await learnInPlace(() => correctionsTable(keep));
  if (sessionStorage.getItem(JUST_LEARNED)) return;
  document.body.inert = false;
  byId("status").textContent = "";
}

/** @type {(isInPlace: boolean) => void} */
function askWhatToKeep(isInPlace) {
  byId("download-title").textContent = isInPlace ? "Learn again" : "Download corrections.tsv";
  byId("download-submit").textContent = isInPlace ? "Learn" : "Download";
  byId("after-download").hidden = isInPlace;
  byId("after-learning").hidden = !isInPlace;
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    (isInPlace ? learn : download)(String(new FormData(form).get("keep")));
  };
  dialog.showModal();
}

export function showWhereKept() {
  const words = isServed ? [] : [...loadedWords.values()];
  const isAtRisk = words.some((word) => word.edits.length && !word.isDownloaded);
  byId("where-kept").textContent = words.some((word) => word.isUnsaved) ? NOT_STORED : isAtRisk ? NOT_DOWNLOADED : "";
}

export function wireNextRound() {
  byId("download").onclick = () => askWhatToKeep(false);
  byId("download").classList.toggle("primary", !isServed);
  byId("learn").onclick = () => askWhatToKeep(true);
  byId("learn").hidden = !isServed;
  addEventListener("beforeunload", (event) => {
    if (unsaved.size || [...loadedWords.values()].some((word) => word.isUnsaved)) event.preventDefault();
  });
  if (isServed && sessionStorage.getItem(JUST_LEARNED)) {
    sessionStorage.removeItem(JUST_LEARNED);
    byId("status").textContent = "Learned again. The folder's tables, inventory and exports have your corrections.";
  }
}
