// Tab-separated tables, as paraset/formats/tsv.py writes and reads them.

/** @import { Row } from "page/types.js" */

const FORMULA = /^'*\s*[=+\-@]/;
const NUMBER = /^([+-]?\d[\d.,]*([eE][+-]?\d+)?|[+-])$/;
// A cell, quoted or bare, and what ends it.
const CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/g;

/** @type {(text: string) => string} */
export const guarded = (text) => (FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text);
/** @type {(cell: string) => string} */
const unguarded = (cell) => (cell.startsWith("'") && guarded(cell.slice(1)) === cell ? cell.slice(1) : cell);
/** @type {(text: string) => string} */
const quoted = (text) => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** @type {(rows: Row[]) => string} */
export function tableText(rows) {
  const records = rows.map((row) => new Map(row));
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const cells = [columns, ...records.map((record) => columns.map((column) => record.get(column) ?? ""))];
  return cells.map((row) => `${row.map((cell) => quoted(guarded(String(cell)))).join("\t")}\n`).join("");
}

// The rows that are not empty, with the columns' names in lower case.
/** @type {(text: string) => Record<string, string>[]} */
export function readTable(text) {
  /** @type {string[][]} */
  const lines = [[]];
  for (const [, inQuotes, bare, end] of text.matchAll(CELL)) {
    lines[lines.length - 1].push(unguarded(bare ?? inQuotes.replaceAll('""', '"')));
    if (end !== "\t") lines.push([]);
  }
  const [header = [], ...rows] = lines.filter((cells) => cells.some(Boolean));
  const names = header.map((column) => column.trim().toLowerCase());
  return rows.map((cells) => Object.fromEntries(names.map((column, place) => [column, cells[place] ?? ""])));
}
