// Redraws the page when the view or the corrections change, and wires the bar at the top.

import {
  addressFault, addressOf, currentView, currentWord, FILTERS, goTo, goToSection, VIEW_CHANGED, withoutFilters,
} from "page/address.js";
import { showChart } from "page/chart.js";
import { resetConcordance, showConcordance } from "page/concordance.js";
import { CORRECTED, loadCorrections, redo, undo } from "page/corrections.js";
import { askToAdd, defineDialog, editDialog } from "page/dialogs.js";
import { byId, byIdOfType, keepingFocus, setOptions } from "page/dom.js";
import { showEntry } from "page/entry.js";
import { showFindings } from "page/findings.js";
import { wireLoading } from "page/loading.js";
import { showMap } from "page/map.js";
import { showWhereKept, wireNextRound } from "page/next_round.js";
import { resetReview, showReview } from "page/review.js";
import { CORRECTED_ELSEWHERE } from "page/server.js";
import { storageKey } from "page/storage.js";
import { loadedWords, WORD_NAMES, wordNamed } from "page/words.js";
/** @import { View, Word } from "page/types.js" */

const wordMenu = byIdOfType("word", HTMLSelectElement);
const undoButton = byIdOfType("undo", HTMLButtonElement);
const redoButton = byIdOfType("redo", HTMLButtonElement);
const wordsLink = document.getElementById("words-link");
/** @type {View} */
let drawnView = {};

function showAddressFault() {
  byId("address-fault").textContent = addressFault();
}

function closeEditDialogs() {
  editDialog.close();
  defineDialog.close();
}

function showAll() {
  showAddressFault();
  const view = currentView();
  const word = wordNamed(view.word);
  keepingFocus(() => {
    document.title = `Senses of ${word.name}`;
    wordMenu.value = word.name;
    if (wordsLink instanceof HTMLAnchorElement) wordsLink.hash = String(new URLSearchParams({ open: word.name }));
    undoButton.disabled = !word.edits.length;
    redoButton.disabled = !word.undone.length;
    showWhereKept();
    showEntry(word);
    showFindings(word);
    showChart(word, view);
    showReview(word);
    showMap(word);
    showConcordance(word, view);
  });
}

// Redraws only what the change of view touches.
function showView() {
  const view = currentView();
  const before = drawnView;
  drawnView = view;
  showAddressFault();
  if (addressOf(view) === addressOf(before)) return;
  resetConcordance();
  if (view.word !== before.word) {
    resetReview();
    byId("status").textContent = "";
    closeEditDialogs();
    showAll();
    return;
  }
  if (view.measure !== before.measure) showChart(currentWord(), view);
  keepingFocus(() => showConcordance(currentWord(), view));
}

setOptions(wordMenu, WORD_NAMES.map((name) => [name, name]), WORD_NAMES[0]);
wordMenu.hidden = WORD_NAMES.length < 2;
wordMenu.onchange = () => goTo({ ...withoutFilters(currentView()), word: wordMenu.value });
undoButton.onclick = () => undo(currentWord());
redoButton.onclick = () => redo(currentWord());
byId("add-sense").onclick = () => askToAdd(currentWord());
for (const button of document.querySelectorAll("button")) {
  const { section } = button.dataset;
  if (section) button.onclick = () => goToSection(section);
  if (button.matches(".cancel")) button.onclick = () => button.closest("dialog")?.close();
}

addEventListener("popstate", showView);
addEventListener(VIEW_CHANGED, showView);
addEventListener(CORRECTED, showAll);

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("dialog, input[type=search]");
  if (isTyping || document.body.inert || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)(currentWord());
});

// Corrections from another tab, which this one would otherwise overwrite.
/** @type {(isChanged: (word: Word) => boolean) => void} */
function takeCorrections(isChanged) {
  const changed = [...loadedWords.values()].filter(isChanged);
  changed.forEach(loadCorrections);
  if (!changed.includes(currentWord())) return;
  closeEditDialogs();
  showAll();
}

addEventListener("storage", (event) => takeCorrections((word) => storageKey(word.fingerprint) === event.key));
addEventListener(CORRECTED_ELSEWHERE, (event) => {
  takeCorrections((word) => event instanceof CustomEvent && event.detail.includes(word.fingerprint));
});

let drawnWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== drawnWidth) showChart(currentWord(), currentView());
  drawnWidth = innerWidth;
});

showView();
wireLoading();
wireNextRound();
if (FILTERS.some((name) => currentView()[name])) goToSection("concordance");
