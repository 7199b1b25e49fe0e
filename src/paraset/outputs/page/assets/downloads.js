// The files that the page saves: the corrections, the lines of the concordance, and the chart.

import { currentWord } from "page/address.js";
import { byId, byIdOfType, draw, required, saveFile } from "page/dom.js";
import { confidenceOf, isUncertain, nameOf, NO_SENSE, senseOf } from "page/nodes.js";
import { WORD_NAMES, wordNamed } from "page/words.js";
/** @import { SenseNode, Use, Word } from "page/types.js" */

/** @typedef {[column: string, value: string | number][]} Row */

const downloadDialog = byIdOfType("download-dialog", HTMLDialogElement);
const downloadForm = byIdOfType("download-form", HTMLFormElement);
// As in paraset/formats/tsv.py, which reads the guard back.
const FORMULA = /^'*\s*[=+\-@]/;
const NUMBER = /^([+-]?\d[\d.,]*([eE][+-]?\d+)?|[+-])$/;
// Each subsense keeps this many of its most typical uses, so that none is lost for want of a label.
/** @type {Record<string, number>} */
const TYPICAL_USES_KEPT = { all: Infinity, sure: 1, few: 5 };

/** @type {(text: string) => string} */
const guarded = (text) => (FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text);
/** @type {(text: string) => string} */
const quoted = (text) => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
/** @type {(word: Word) => string} */
const fileStem = (word) => word.name.replace(/[^\p{L}\p{M}\p{N}.-]+/gu, "_");

/** @type {(name: string, rows: Row[]) => void} */
function saveTable(name, rows) {
  const records = rows.map((row) => new Map(row));
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const cells = [columns, ...records.map((record) => columns.map((column) => record.get(column) ?? ""))];
  const lines = cells.map((row) => `${row.map((cell) => quoted(guarded(String(cell)))).join("\t")}\n`);
  // The byte order mark tells a spreadsheet that this is UTF-8.
  saveFile(name, "text/tab-separated-values", `\ufeff${lines.join("")}`);
}

/** @type {(word: Word, use: Use, isLabelled: boolean) => Row} */
function labelCells(word, use, isLabelled) {
  const labels = {
    sense: nameOf(senseOf(use.node)),
    subsense: use.node.parent ? nameOf(use.node) : "",
    labelled_by: use.checked ? "person" : "paraset",
  };
  /** @type {Row} */
  const cells = Object.entries(labels).map(([column, value]) => [column, isLabelled ? value : ""]);
  return [["id", use.id], ["word", word.lemma], ...cells];
}

// The uses whose label goes into the corrections; `paraset learn` assigns the others.
/** @type {(word: Word, keep: string) => Set<Use>} */
function labelledUses(word, keep) {
  const labelled = new Set(word.uses.filter((use) => use.checked));
  /** @type {Map<SenseNode, number>} */
  const keptInNode = new Map();
  const guesses = word.uses.filter((use) => !use.checked && use.induced !== NO_SENSE.key);
  guesses.sort((a, b) => Number(isUncertain(word, a)) - Number(isUncertain(word, b)) || b.similarity - a.similarity);
  for (const use of guesses) {
    const kept = keptInNode.get(use.node) ?? 0;
    const isDiscarded = use.node === NO_SENSE;
    if (isDiscarded || kept < TYPICAL_USES_KEPT[keep] || (keep === "sure" && !isUncertain(word, use))) {
      labelled.add(use);
      keptInNode.set(use.node, kept + 1);
    }
  }
  return labelled;
}

/** @type {(word: Word, keep: string) => Row[]} */
function correctionRows(word, keep) {
  const labelled = labelledUses(word, word.edits.length ? keep : "all");
  return word.uses.map((use) => {
    // Offsets count code points, and the guard too.
    const start = [...use.left].length + guarded(use.text).length - use.text.length;
    const place = { source: use.source, line: use.line, target: use.target };
    const text = { target_start: start, target_end: start + [...use.target].length, text: use.text };
    return [...labelCells(word, use, labelled.has(use)), ...Object.entries({ ...place, ...text }), ...use.columns];
  });
}

/** @type {(keep: string) => void} */
function saveCorrections(keep) {
  saveTable("corrections.tsv", WORD_NAMES.flatMap((name) => correctionRows(wordNamed(name), keep)));
}

/** @type {(word: Word, uses: Use[]) => void} */
export function saveLines(word, uses) {
  saveTable(`${fileStem(word)}-lines.tsv`, uses.map((use) => {
    const own = {
      left: use.left,
      hit: use.target,
      right: use.right,
      confidence: confidenceOf(use) ?? "",
      source: use.source,
      line: use.line,
      ...(word.change && { group: use.group }),
    };
    /** @param {string} name */
    const isTaken = (name) => Object.hasOwn(own, name.toLowerCase()) || name.toLowerCase() === "kwic";
    /** @type {Row} */
    const passedOn = use.columns.map(([name, value]) => [isTaken(name) ? `input_${name}` : name, value]);
    return [...labelCells(word, use, true), ...Object.entries(own), ...passedOn];
  }));
}

/** @type {(word: Word) => void} */
function saveChart(word) {
  const chart = document.importNode(required(byId("chart").firstElementChild), true);
  for (const link of chart.querySelectorAll("a")) link.removeAttribute("href");
  chart.prepend(draw("rect", { width: "100%", height: "100%", fill: "white" }));
  saveFile(`${fileStem(word)}-chart.svg`, "image/svg+xml", new XMLSerializer().serializeToString(chart));
}

byId("save-chart").onclick = () => saveChart(currentWord());
byId("download").onclick = () => downloadDialog.showModal();
downloadForm.addEventListener("submit", (event) => {
  event.preventDefault();
  downloadDialog.close();
  saveCorrections(String(new FormData(downloadForm).get("keep")));
});
