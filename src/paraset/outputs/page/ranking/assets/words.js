// The table of words: sorting, searching, and each word's examples.

import { byId, byIdOfType, counted, keepingFocus, make, POS_NAMES, required, setOptions } from "page/dom.js";
/** @import { Child, RankedExample, RankedWordData, RankingData } from "page/types.js" */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {"word" | "pos" | "uses" | "ambiguity" | "change" | "p" | "q" | "senses"} key
 * @property {boolean} [startsLow] Whether the first click sorts upwards.
 * @property {(word: RankedWordData) => Child} cell Called only for a word that has a value.
 */

const searchField = byIdOfType("search", HTMLInputElement);
const posMenu = byIdOfType("pos", HTMLSelectElement);
const table = byIdOfType("words", HTMLTableElement);
/** @type {RankingData} */
const data = JSON.parse(byId("data").textContent);
const ROWS_AT_ONCE = 200;
/** @type {{ column: Column | null, isAscending: boolean, shown: number, open: Set<string> }} */
const state = { column: null, isAscending: false, shown: ROWS_AT_ONCE, open: new Set() };

/** @type {(value: number) => string} */
const chance = (value) => (value < 0.001 ? "<0.001" : value.toFixed(3));
/** @type {(text: string) => string} */
const folded = (text) => text.normalize("NFC").toLowerCase();

/** @type {(word: RankedWordData) => HTMLElement} */
function wordButton(word) {
  const toggle = () => {
    if (!state.open.delete(word.name)) state.open.add(word.name);
    keepingFocus(showRows);
  };
  const attributes = { class: "plain", dir: "auto", "aria-expanded": state.open.has(word.name), onclick: toggle };
  return make("button", { ...attributes, "data-focus": `word ${word.name}` }, word.word);
}

/** @type {(word: RankedWordData) => Child} */
function sensesLink(word) {
  if (!word.senses.length) return "";
  const address = `${data.sensesPage}#word=${encodeURIComponent(word.name)}`;
  return make("a", { href: address, dir: "auto" }, word.senses.map((label) => label || "(no label)").join(" | "));
}

/** @type {Column[]} */
const changeColumns = [
  { title: data.changeName, key: "change", cell: (word) => required(word.change).toFixed(3) },
  { title: "p", key: "p", startsLow: true, cell: (word) => chance(required(word.p)) },
  { title: "q", key: "q", startsLow: true, cell: (word) => chance(required(word.q)) },
];

/** @type {Column[]} */
const columns = [
  { title: "word", key: "word", startsLow: true, cell: wordButton },
  { title: "POS", key: "pos", startsLow: true, cell: (word) => word.pos },
  { title: "uses", key: "uses", cell: (word) => word.uses.toLocaleString("en") },
  { title: "ambiguity", key: "ambiguity", cell: (word) => word.ambiguity.toFixed(2) },
  ...(data.by ? changeColumns : []),
  { title: "senses", key: "senses", cell: sensesLink },
];

// Words without a value come last in either direction.
/** @type {(first: RankedWordData, second: RankedWordData, column: Column) => number} */
function compareWords(first, second, column) {
  const [one, other] = [first, second].map((word) => word[column.key]);
  if (one === null || other === null) return Number(one === null) - Number(other === null);
  /** @param {unknown} value */
  const size = (value) => (Array.isArray(value) ? value.length : Number(value));
  const order = typeof one === "string" ? one.localeCompare(String(other)) : size(one) - size(other);
  return state.isAscending ? order : -order;
}

function chosenWords() {
  const query = folded(searchField.value.trim());
  const pos = posMenu.value;
  const onlySignificant = document.querySelector("#significant:checked") !== null;
  const words = data.words.filter((word) =>
    folded(word.name).includes(query) && (!pos || word.pos === pos) && (!onlySignificant || word.hasChanged));
  const { column } = state;
  return column ? words.sort((first, second) => compareWords(first, second, column)) : words;
}

/** @type {(example: RankedExample) => HTMLElement} */
function exampleLine([left, target, right, place]) {
  const source = make("span", { class: "quiet" }, ` (${place})`);
  return make("p", { dir: "auto" }, left, make("b", {}, target), right, source);
}

/** @type {(word: RankedWordData) => HTMLElement} */
function frequencyTable(word) {
  const perMillion = word.counts.map((count, group) => Math.round((1e6 * count) / data.tokens[group]));
  /** @type {(tag: "th" | "td", title: Child, cells: Child[]) => HTMLElement} */
  const row = (tag, title, cells) => make("tr", {}, make("th", {}, title), cells.map((cell) => make(tag, {}, cell)));
  const rows = [row("th", data.by, data.groups), row("td", "uses", word.counts), row("td", "per million", perMillion)];
  return make("div", { class: "scroll" }, make("table", {}, rows));
}

/** @type {(word: RankedWordData) => HTMLElement} */
function detailsRow(word) {
  const isCompared = word.change !== null;
  const contrast = isCompared ? "Uses that show how the groups differ:" : "Uses that differ most, side by side:";
  const [low, high] = word.interval.map((bound) => bound?.toFixed(3));
  const cell = make("td", { colspan: columns.length },
    isCompared && make("p", {}, `The 95% interval of its ${data.changeName} is ${low} to ${high}.`),
    make("p", { class: "quiet" }, contrast),
    make("div", { class: "ends" }, word.examples.map((end) => make("div", {}, end.map(exampleLine)))),
    data.groups.length > 0 && frequencyTable(word),
    !word.senses.length && make("p", { class: "quiet" }, `For its senses, run paraset induce with --word ${word.name}`));
  return make("tr", { class: "details" }, cell);
}

/** @type {(word: RankedWordData) => HTMLElement[]} */
function wordRows(word) {
  const cells = columns.map((column) => make("td", {}, word[column.key] === null ? "" : column.cell(word)));
  const row = make("tr", data.by && !word.hasChanged ? { class: "by-chance" } : {}, cells);
  return state.open.has(word.name) ? [row, detailsRow(word)] : [row];
}

/** @type {(column: Column) => HTMLElement} */
function heading(column) {
  const sort = () => {
    state.isAscending = state.column === column ? !state.isAscending : Boolean(column.startsLow);
    state.column = column;
    keepingFocus(showRows);
  };
  const direction = state.isAscending ? "ascending" : "descending";
  const button = make("button", { class: "plain", "data-focus": `column ${column.key}`, onclick: sort }, column.title);
  return make("th", { scope: "col", "aria-sort": state.column === column ? direction : "none" }, button);
}

function showRows() {
  const words = chosenWords();
  table.createTHead().replaceChildren(make("tr", {}, columns.map(heading)));
  table.tBodies[0].replaceChildren(...words.slice(0, state.shown).flatMap(wordRows));
  byId("count").textContent = counted(words.length, "word");
  byId("more").hidden = words.length <= state.shown;
}

function showFirstRows() {
  state.shown = ROWS_AT_ONCE;
  showRows();
}

const tags = [...POS_NAMES].filter(([pos]) => data.words.some((word) => word.pos === pos));
setOptions(posMenu, [["", "every part of speech"], ...tags], "");
posMenu.hidden = !tags.length;
for (const control of document.querySelectorAll(".controls input, .controls select")) control.addEventListener("input", showFirstRows);
byId("more").onclick = () => {
  state.shown += ROWS_AT_ONCE;
  keepingFocus(showRows);
};
showRows();
