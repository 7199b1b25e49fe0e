// Under `paraset edit`: saves each change to the folder, follows other tabs, and asks for learning.

import { byId } from "page/dom.js";
/** @import { FolderState, Stored } from "page/types.js" */

// Sent to the window with the fingerprints of the words that another tab corrected.
export const CORRECTED_ELSEWHERE = "correctedelsewhere";
export const JUST_LEARNED = "paraset-just-learned";
const POLL_MILLISECONDS = 2000;
const CONFLICT = 409;
const NO_ANSWER = "paraset edit does not answer. If you made a change since it stopped, download your corrections.";

const block = document.getElementById("folder-state");
export const isServed = Boolean(block);
/** @type {FolderState} */
const folder = JSON.parse(block?.textContent ?? "{}");
/** @type {Map<string, Stored>} */
export const unsaved = new Map();
let lastTask = Promise.resolve();

/** @type {(text: string) => void} */
function warn(text) {
  byId("saving-fault").textContent = text;
}

/** @type {(method: string, path: string, body?: object) => Promise<{ isRefused: boolean, state: FolderState }>} */
async function ask(method, path, body) {
  const token = new URLSearchParams(location.search).get("token");
  const headers = { "Authorization": `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) }).catch(() => null);
  if (!response) throw new Error(NO_ANSWER);
  if (!response.ok && response.status !== CONFLICT) throw new Error(await response.text());
  if (byId("saving-fault").textContent === NO_ANSWER) warn("");
  return { isRefused: !response.ok, state: await response.json() };
}

// Requests go one at a time, so that each builds on the answer to the last.
/** @type {(task: () => Promise<void>) => Promise<void>} */
function inTurn(task) {
  lastTask = lastTask.then(task).catch((error) => warn(error.message));
  return lastTask;
}

// A word with unsaved changes keeps its revision, so that saving it can't overwrite another tab's.
/** @type {(state: FolderState) => void} */
function follow(state) {
  if (state.page !== folder.page) {
    if (unsaved.size) throw new Error("The senses were learned again elsewhere, so your last change is not saved. Reload the page.");
    return location.reload();
  }
  const changed = Object.keys(state.words).filter((one) =>
    !unsaved.has(one) && state.words[one].revision !== folder.words[one]?.revision);
  for (const fingerprint of changed) folder.words[fingerprint] = state.words[fingerprint];
  if (changed.length) dispatchEvent(new CustomEvent(CORRECTED_ELSEWHERE, { detail: changed }));
}

async function saveAll() {
  for (const [fingerprint, stored] of unsaved) {
    const revision = folder.words[fingerprint]?.revision ?? 0;
    const { isRefused, state } = await ask("PUT", `corrections/${fingerprint}`, { ...stored, page: folder.page, revision });
    if (!isRefused) {
      folder.words[fingerprint] = state.words[fingerprint];
      if (unsaved.get(fingerprint) === stored) unsaved.delete(fingerprint);
      warn("");
    } else if (state.page === folder.page) {
      unsaved.delete(fingerprint);
      warn("Another tab changed this word first. Its corrections are shown now; make your last change again.");
    }
    follow(state);
  }
}

async function poll() {
  await inTurn(async () => (unsaved.size ? saveAll() : follow((await ask("GET", "corrections")).state)));
  setTimeout(poll, POLL_MILLISECONDS);
}

/** @type {(fingerprint: string) => Stored} */
export const readFromFolder = (fingerprint) => unsaved.get(fingerprint) ?? folder.words[fingerprint] ?? { edits: [], undone: [] };

/** @type {(fingerprint: string, stored: Stored) => void} */
export function writeToFolder(fingerprint, { edits, undone }) {
  unsaved.set(fingerprint, { edits: [...edits], undone: [...undone] });
  inTurn(saveAll);
}

// The page is loaded again if it succeeds.
/** @type {(table: () => string) => Promise<void>} */
export function learnInPlace(table) {
  return inTurn(async () => {
    await saveAll();
    const revisions = Object.fromEntries(Object.entries(folder.words).map(([one, stored]) => [one, stored.revision]));
    const { isRefused, state } = await ask("POST", "learn", { page: folder.page, revisions, table: table() });
    if (isRefused) warn("Another tab has made changes, which are shown now. Look at them, and learn again.");
    else sessionStorage.setItem(JUST_LEARNED, "true");
    follow(state);
  });
}

if (isServed) setTimeout(poll, POLL_MILLISECONDS);
