// Where a dictionary and the corpus disagree: a table of the entries to revise, and the findings of the one shown.

import { addressOf, currentView, goTo, goToSection, linkToLines, withoutFilters } from "page/address.js";
import { byId, counted, make } from "page/dom.js";
import { badge, excerpt } from "page/marks.js";
import { currentNode, linkName, titleOf } from "page/nodes.js";
/** @import { Child, Word } from "page/types.js" */

/**
 * As `findings_data.py` writes them. `key` and `other` are nodes' keys, and the name of `other` ends the predicate.
 * @typedef {"missing" | "unattested" | "confused" | "order"} Kind
 * @typedef {{ kind: Kind, key: string, name: string, share: string, predicate: string, other: string, isWeak: boolean }} Finding
 * @typedef {{ name: string, lines: number, findings: Finding[] }} EntryFindings
 */

/** @type {EntryFindings[]} */
const ENTRIES = JSON.parse(byId("findings-data").textContent);
const TO_REVISE = ENTRIES.filter((entry) => entry.findings.length);
/** @type {[Kind, string][]} */
const KINDS = [["missing", "Missing"], ["unattested", "Unattested"], ["confused", "Not told apart"], ["order", "Order"]];
const FIRST_ROWS = 10;
const MORE_ROWS = 200;
const NAMES_A_CELL = 4;
const EXAMPLES_OF_A_MISSING_SENSE = 2;
let shownRows = FIRST_ROWS;

/** @type {(finding: Finding) => string} */
function inBrief({ kind, name, share, other }) {
  if (kind === "missing") return `${name} (${share})`;
  if (kind === "order") return `sense ${other} is commoner than ${name}`;
  return other ? `senses ${name} and ${other}` : `sense ${name}`;
}

/** @type {(findings: Finding[]) => HTMLElement} */
function cell(findings) {
  const names = findings.slice(0, NAMES_A_CELL).map(inBrief);
  if (findings.length > NAMES_A_CELL) names.push(`${findings.length - NAMES_A_CELL} more`);
  return make("td", { class: findings.every((one) => one.isWeak) ? "quiet" : "" }, make("bdi", {}, names.join("; ")));
}

// A word without a line has no entry on the page.
/** @type {(entry: EntryFindings) => Child} */
function headwordLink({ name, lines }) {
  if (!lines) return make("bdi", {}, name);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo({ ...withoutFilters(currentView()), word: name });
    goToSection("entry");
  };
  return make("a", { href: addressOf({ word: name }), onclick }, make("bdi", {}, name));
}

function showTable() {
  const headings = ["Headword", "Lines", ...KINDS.map(([, heading]) => heading)];
  const rows = TO_REVISE.slice(0, shownRows).map((entry) => make("tr", {},
    make("th", { scope: "row" }, headwordLink(entry)),
    make("td", {}, entry.lines.toLocaleString("en")),
    KINDS.map(([kind]) => cell(entry.findings.filter((one) => one.kind === kind)))));
  const more = make("button", {
    onclick: () => {
      shownRows += MORE_ROWS;
      showTable();
      byId("to-revise").querySelector("button")?.focus({ preventScroll: true });
    },
  }, "Show more");
  byId("to-revise").replaceChildren(make("div", {},
    make("h2", { tabindex: -1 }, "Entries to revise"),
    make("p", { class: "quiet" }, `${TO_REVISE.length.toLocaleString("en")} of ${counted(ENTRIES.length, "headword")}. `,
      "First come those that lack a sense for the largest share of their uses. An absence from few lines is in grey."),
    rows.length > 0 && make("div", { class: "scroll" }, make("table", {},
      make("thead", {}, make("tr", {}, headings.map((heading) => make("th", { scope: "col" }, heading)))),
      make("tbody", {}, rows))),
    TO_REVISE.length > shownRows && more));
}

/** @type {(word: Word, key: string) => Child} */
function senseLink(word, key) {
  const node = currentNode(word, key);
  return node ? make("a", linkToLines(word, { sense: linkName(node) }), badge(node), " ", make("bdi", {}, titleOf(node))) : key;
}

/** @type {(word: Word, finding: Finding) => HTMLElement} */
function findingItem(word, { kind, key, predicate, other }) {
  const examples = kind === "missing" ? word.nodes.get(key)?.examples ?? [] : [];
  return make("li", { "data-kind": kind },
    make("b", {}, new Map(KINDS).get(kind)),
    make("div", {},
      senseLink(word, key), ` ${predicate}`, other ? [" ", senseLink(word, other)] : [], ".",
      examples.slice(0, EXAMPLES_OF_A_MISSING_SENSE).map((example) => make("p", { class: "examples" }, excerpt(example, 120)))));
}

/** @type {(word: Word) => void} */
export function showFindings(word) {
  const entry = ENTRIES.find((one) => one.name === word.name);
  if (!entry) return;
  const note = entry.findings.length
    ? word.edits.length > 0 && "These findings are from before your corrections."
    : `No finding: the dictionary and ${counted(entry.lines, "line")} of the corpus agree.`;
  byId("entry-findings").replaceChildren(make("div", {},
    make("ul", { "aria-label": "Findings" }, entry.findings.map((finding) => findingItem(word, finding))),
    note && make("p", { class: "quiet" }, note)));
}

byId("to-revise").hidden = ENTRIES.length < 2;
if (ENTRIES.length > 1) showTable();
