// The files that the page saves besides the corrections: the lines of the concordance, and the chart.

import { currentWord } from "page/address.js";
import { labelCells } from "page/corrections_table.js";
import { byId, draw, required, saveFile } from "page/dom.js";
import { confidenceOf } from "page/nodes.js";
import { tableText } from "page/tables.js";
/** @import { Row, Use, Word } from "page/types.js" */

/** @type {(word: Word) => string} */
const fileStem = (word) => word.name.replace(/[^\p{L}\p{M}\p{N}.-]+/gu, "_");

/** @type {(name: string, rows: Row[]) => void} */
function saveTable(name, rows) {
  // The byte order mark tells a spreadsheet that this is UTF-8.
  saveFile(name, "text/tab-separated-values", `\ufeff${tableText(rows)}`);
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
