// The table of words: sorting, searching, and each word's examples.

import { byId, byIdOfType, counted, keepingFocus, make, POS_NAMES, required, setOptions, unquoted } from "page/dom.js";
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
const significantBox = byIdOfType("significant", HTMLInputElement);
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
  const labels = word.senses.map(({ label }) => label || "(no label)").join(" | ");
  const definitions = word.senses.map(({ definition, source }) =>
    make("li", { dir: "auto" }, definition ? `${definition} (${source})` : "(no definition)"));
  return make("div", {},
    make("a", { href: address, dir: "auto" }, labels),
    word.senses.some(({ definition }) => definition) && make("ol", { class: "definitions quiet" }, definitions));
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
  const query = folded(unquoted(searchField.value));
  const pos = posMenu.value;
  const words = data.words.filter((word) =>
    folded(word.name).includes(query) && (!pos || word.pos === pos) && (!significantBox.checked || word.hasChanged));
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
  /** @type {(tag: "th" | "td", cells: Child[]) => HTMLElement} */
  const row = (tag, cells) => make("tr", {}, cells.map((cell) => make(tag, {}, cell)));
  const rows = data.groups.map((group, place) => {
    const perMillion = Number(((1e6 * word.counts[place]) / data.tokens[place]).toPrecision(3)) || 0;
    return row("td", [group, ...[word.counts[place], perMillion].map((figure) => figure.toLocaleString("en"))]);
  });
  return make("table", { class: "frequencies" }, row("th", [data.by, "uses", "per million"]), rows);
}

// All the figures, since a narrow screen has no room for each one's column.
/** @type {(word: RankedWordData) => string} */
function figuresOf(word) {
  const ambiguity = `Ambiguity ${word.ambiguity.toFixed(2)}`;
  if (word.change === null) return `${ambiguity}.`;
  const [low, high] = word.interval.map((bound) => bound?.toFixed(3));
  const interval = low ? ` (95%: ${low} to ${high})` : "";
  return `${ambiguity}; ${data.changeName} ${word.change.toFixed(3)}${interval}; p ${chance(required(word.p))}.`;
}

/** @type {(word: RankedWordData) => HTMLElement} */
function detailsRow(word) {
  const contrast = word.change === null ? "Uses that differ most:" : "Uses from the two groups that differ most:";
  const sides = word.sides.map((side) => make("div", {}, make("h2", { dir: "auto" }, side.heading), side.examples.map(exampleLine)));
  const cell = make("td", { colspan: columns.length },
    make("p", {}, figuresOf(word)),
    make("p", { class: "quiet" }, contrast),
    make("div", { class: "ends" }, sides),
    data.groups.length > 0 && frequencyTable(word),
    !word.senses.length && make("p", { class: "quiet" }, `For its senses, run paraset induce with --word ${word.name}`));
  return make("tr", { class: "details" }, cell);
}

/** @type {(word: RankedWordData) => HTMLElement[]} */
function wordRows(word) {
  const cells = columns.map((column) => make("td", { class: column.key }, word[column.key] === null ? "" : column.cell(word)));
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
  return make("th", { scope: "col", class: column.key, "aria-sort": state.column === column ? direction : "none" }, button);
}

// The view is kept in the address, so that Back returns to it.
function writeAddress() {
  const view = {
    q: searchField.value,
    pos: posMenu.value,
    significant: significantBox.checked ? "1" : "",
    sort: state.column ? `${state.isAscending ? "" : "-"}${state.column.key}` : "",
    shown: state.shown > ROWS_AT_ONCE ? String(state.shown) : "",
  };
  const open = [...state.open].map((name) => ["open", name]);
  history.replaceState(null, "", `#${new URLSearchParams([...Object.entries(view).filter(([, value]) => value), ...open])}`);
}

function showAddress() {
  const view = new URLSearchParams(location.hash.slice(1));
  const sort = view.get("sort") ?? "";
  searchField.value = view.get("q") ?? "";
  posMenu.value = tags.find(([pos]) => pos === view.get("pos"))?.[0] ?? "";
  significantBox.checked = Boolean(data.by) && view.has("significant");
  state.column = columns.find((column) => column.key === sort.replace(/^-/, "")) ?? null;
  state.isAscending = !sort.startsWith("-");
  state.shown = Math.max(ROWS_AT_ONCE, Number(view.get("shown")) || 0);
  state.open = new Set(view.getAll("open"));
  showRows();
}

function showRows() {
  writeAddress();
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
addEventListener("hashchange", showAddress);
showAddress();
