// The concordance: its controls, its lines, and the selection of lines to move.

import { currentView, currentWord, goTo, linkToLines } from "page/address.js";
import { askToMove } from "page/dialogs.js";
import { byId, byIdOfType, counted, make, setOptions } from "page/dom.js";
import { saveLines } from "page/downloads.js";
import { colourStyle, directionOf, openable, partsOf, sidesOf, sourceOf } from "page/marks.js";
import {
  captionOf, confidenceOf, linkName, menuText, NO_SENSE, nodeNamed, numberOf, rivalOf, shownNode, shownNodes,
} from "page/nodes.js";
import { filtersOf, foundLines, matchesIn, searchedText, searchPattern } from "page/search.js";
/** @import { Span, Use, View, Word } from "page/types.js" */

const LINES_STEP = 100;
const LINE_CHARACTERS = 90;
const SURELY_VISIBLE_CHARACTERS = 35;
const moveSelected = byIdOfType("move-selected", HTMLButtonElement);
// The control for each part of the view.
const controls = {
  q: byIdOfType("filter-q", HTMLInputElement),
  in: byIdOfType("filter-in", HTMLSelectElement),
  sense: byIdOfType("filter-sense", HTMLSelectElement),
  group: byIdOfType("filter-group", HTMLSelectElement),
  only: byIdOfType("filter-only", HTMLSelectElement),
  sort: byIdOfType("filter-sort", HTMLSelectElement),
};
/** @type {Set<Use>} */
const selectedUses = new Set();
let linesShown = LINES_STEP;
let lastTicked = 0;

// A match that the line itself may not show: far from the target, or outside the text.
/** @type {(use: Use, view: View, pattern: RegExp | null) => HTMLElement | null} */
function farMatch(use, view, pattern) {
  const text = searchedText(use, view.in);
  const matches = matchesIn(text, pattern);
  /** @param {Span} match */
  const isVisible = ([start, end]) =>
    start >= use.left.length - SURELY_VISIBLE_CHARACTERS &&
    end <= use.left.length + use.target.length + SURELY_VISIBLE_CHARACTERS;
  if (!matches.length || (!view.in && matches.some(isVisible))) return null;
  const { left, target, right } = sidesOf(text, ...matches[0], 40, matches);
  return make("span", { class: "far-match quiet" }, make("bdi", {}, left, target, right));
}

/** @type {(use: Use, view: View) => string} */
function sideNote(use, view) {
  if (view.sort === "source") return sourceOf(use).replace(/^.*[\\/]/, "");
  if (view.sort === "doubt" || view.sort === "confidence") return confidenceOf(use)?.toFixed(2) ?? "";
  return use.group;
}

// With Shift, all lines from the one that was ticked before.
/** @type {(found: Use[], place: number, isTicked: boolean, withShift: boolean) => void} */
function tick(found, place, isTicked, withShift) {
  const other = withShift ? lastTicked : place;
  for (const use of found.slice(Math.min(place, other), Math.max(place, other) + 1)) {
    if (isTicked) selectedUses.add(use);
    else selectedUses.delete(use);
  }
  lastTicked = place;
  byId("lines").querySelectorAll("input").forEach((box, row) => (box.checked = selectedUses.has(found[row])));
  showSelection();
}

/** @type {(word: Word, view: View, pattern: RegExp | null, found: Use[], place: number) => HTMLElement} */
function lineElement(word, view, pattern, found, place) {
  const use = found[place];
  const matches = view.in ? [] : matchesIn(use.text, pattern);
  const { left, target, right } = partsOf(use, LINE_CHARACTERS, matches);
  const dir = directionOf(use);
  const rival = rivalOf(word, use);
  const summary = make("summary", { dir },
    make("span", { class: "left" }, make("bdi", { dir }, left)),
    make("b", { class: "target" }, target),
    make("span", { class: "right" }, make("bdi", { dir }, right)),
    farMatch(use, view, pattern),
    rival && make("span", { class: "rival quiet" }, make("bdi", {}, `or ${captionOf(rival)}`)));
  const box = make("input", { type: "checkbox", "aria-label": `Select ${use.id}` });
  box.onclick = (event) => tick(found, place, box.checked, event.shiftKey);
  box.checked = selectedUses.has(use);
  const move = make("button", {
    class: "badge",
    style: colourStyle(use.node),
    title: `${captionOf(shownNode(use.node))}. Move or confirm this use`,
    "data-focus": `line ${place}`,
    onclick: () => askToMove(word, [use]),
  }, numberOf(shownNode(use.node)), use.checked && " ✓");
  const details = openable(word, use, summary, matches);
  details.open = Boolean(view.use);
  return make("div", { class: "line" }, box, move, details, make("span", { class: "quiet" }, sideNote(use, view)));
}

function showSelection() {
  moveSelected.textContent = `Move ${selectedUses.size} selected…`;
  moveSelected.disabled = !selectedUses.size;
}

/** @type {(word: Word, view: View) => void} */
function showControls(word, view) {
  const senses = [...shownNodes(word), NO_SENSE].map((one) => [linkName(one), menuText(one)]);
  const node = nodeNamed(word, view.sense);
  setOptions(controls.sense, [["", "All senses"], ...senses], node ? linkName(shownNode(node)) : view.sense);
  const groups = word.change?.groups ?? [];
  setOptions(controls.group, [["", "All groups"], ...groups.map((group) => [group, group])], view.group);
  controls.group.hidden = byId("sort-by-group").hidden = !word.change;
  for (const name of /** @type {const} */ (["q", "in", "only", "sort"])) {
    if (controls[name].value !== view[name]) controls[name].value = view[name];
  }
}

/** @type {(word: Word, view: View, found: Use[]) => void} */
function showCount(word, view, found) {
  const filters = filtersOf(word, view).map((filter) => filter.text);
  const count = `${found.length.toLocaleString("en")} of ${counted(word.uses.length, "line")}`;
  const explained = filters.length ? [`: ${filters.join(" · ")}. `, make("a", linkToLines(word, {}), "Show all")] : [];
  byId("count").replaceChildren(count, ...explained);
}

/** @type {(word: Word, view: View) => void} */
export function showConcordance(word, view) {
  const found = foundLines(word, view);
  const pattern = searchPattern(view.q);
  showControls(word, view);
  showCount(word, view, found);
  const shown = found.slice(0, linesShown);
  const stillShown = new Set(shown);
  for (const use of selectedUses) if (!stillShown.has(use)) selectedUses.delete(use);
  lastTicked = Math.min(lastTicked, Math.max(0, shown.length - 1));
  showSelection();
  byId("lines").replaceChildren(...shown.map((_, place) => lineElement(word, view, pattern, found, place)));
  byId("more").hidden = found.length <= linesShown;
  byId("line-actions").hidden = !found.length;
  byId("move-found").textContent = `Move all ${found.length.toLocaleString("en")}…`;
  byId("move-found").onclick = () => askToMove(word, found, () => selectedUses.clear());
  byId("save-lines").onclick = () => saveLines(word, found);
}

export function resetConcordance() {
  linesShown = LINES_STEP;
  lastTicked = 0;
  selectedUses.clear();
}

for (const [name, control] of Object.entries(controls)) {
  control.oninput = () => {
    const view = currentView();
    // One search is one step of the history, however many keys it took.
    const isStillTyping = name === "q" && Boolean(view.q) && Boolean(control.value);
    goTo({ ...view, use: "", [name]: control.value }, { replace: isStillTyping });
  };
}

moveSelected.onclick = () => askToMove(currentWord(), [...selectedUses], () => selectedUses.clear());

byId("more").onclick = () => {
  const firstNew = linesShown;
  linesShown += LINES_STEP;
  showConcordance(currentWord(), currentView());
  byId("lines").children[firstNew].querySelector("summary")?.focus();
};
