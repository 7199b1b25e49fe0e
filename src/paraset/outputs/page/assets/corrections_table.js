// The table that `paraset learn` gets: every use with its label and whose that is, and each word's entry.

import { byId, required } from "page/dom.js";
import { allNodes, currentNode, isUncertain, NO_SENSE, senseOf, stabilityOf } from "page/nodes.js";
import { guarded, tableText } from "page/tables.js";
import { WORD_NAMES, wordNamed } from "page/words.js";
/** @import { Row, SenseNode, SenseRecord, Use, Word } from "page/types.js" */

// As in paraset/senses/entry_cell.py.
export const ENTRY_COLUMN = "paraset_entry";
const UNUSED_COLUMN = "paraset_unused";
export const FORMAT = { format: "paraset-corrections", version: 2 };
// Each subsense keeps this many of its most typical uses, so that none is lost for want of a label.
/** @type {Record<string, number>} */
const TYPICAL_USES_KEPT = { sure: 1, few: 5 };

/** @type {(word: Word, use: Use, isLabelled: boolean) => Row} */
export function labelCells(word, use, isLabelled) {
  const labels = { sense: senseOf(use.node).name, subsense: use.node.name, labelled_by: use.checked ? "person" : "paraset" };
  /** @type {Row} */
  const cells = Object.entries(labels).map(([column, value]) => [column, isLabelled ? value : ""]);
  return [["id", use.id], ["word", word.lemma], ...cells];
}

// The uses whose label goes into the table; `paraset learn` assigns the others.
/** @type {(word: Word, keep: string) => Set<Use>} */
function labelledUses(word, keep) {
  if (keep === "all") return new Set(word.uses);
  const labelled = new Set(word.uses.filter((use) => use.checked));
  /** @type {Map<SenseNode, number>} */
  const keptInNode = new Map();
  const guesses = word.uses.filter((use) => !use.checked && use.node !== NO_SENSE);
  guesses.sort((a, b) => Number(isUncertain(word, a)) - Number(isUncertain(word, b)) || b.similarity - a.similarity);
  for (const use of guesses) {
    const kept = keptInNode.get(use.node) ?? 0;
    if (kept < TYPICAL_USES_KEPT[keep] || (keep === "sure" && !isUncertain(word, use))) {
      labelled.add(use);
      keptInNode.set(use.node, kept + 1);
    }
  }
  return labelled;
}

/** @type {(word: Word, node: SenseNode) => SenseRecord} */
function recordOf(word, node) {
  const record = { ...node.record, id: node.name, ordinal: node.number };
  if (!node.isNamed) record.named_by = "paraset";
  if (node.parent) return record;
  return { ...record, stability: stabilityOf(word, node), subsenses: node.subsenses.map((one) => recordOf(word, one)) };
}

/** @type {(word: Word, keep: string) => string} */
function entryCell(word, keep) {
  const present = new Set(allNodes(word).map((node) => node.name));
  const entry = {
    word: word.lemma,
    pos: word.pos,
    senses: word.senses.map((sense) => recordOf(word, sense)),
    retired_ids: [...word.takenIds].filter((id) => !present.has(id)),
    rounds: word.rounds,
  };
  const moves = Object.fromEntries(word.inducedSubsenses.map((one) => [one.id, required(currentNode(word, one.key)).name]));
  const source = JSON.parse(byId("source").textContent);
  return JSON.stringify({ ...FORMAT, entry, ...source, moves, keep, fingerprint: word.fingerprint, edits: word.edits });
}

/** @type {(word: Word, chosenKeep: string) => Row[]} */
function correctionRows(word, chosenKeep) {
  const hasNothingToLearn = !word.edits.length || word.uses.every((use) => use.node === NO_SENSE);
  const keep = hasNothingToLearn ? "all" : chosenKeep;
  const labelled = labelledUses(word, keep);
  return word.uses.map((use) => {
    // Offsets count code points, and the guard too.
    const start = [...use.left].length + guarded(use.text).length - use.text.length;
    const place = { source: use.source, line: use.line, target: use.target };
    const text = { target_start: start, target_end: start + [...use.target].length, text: use.text };
    const entry = { [ENTRY_COLUMN]: use.index ? "" : entryCell(word, keep) };
    const cells = [...Object.entries({ ...place, ...text }), ...use.columns, ...Object.entries(entry)];
    return [...labelCells(word, use, labelled.has(use)), ...cells];
  });
}

// `keep` says which of Paraset's labels stay in the corrected words: `all`, the `sure` ones, or a `few`.
/** @type {(keep: string) => string} */
export function correctionsTable(keep) {
  const rows = WORD_NAMES.flatMap((name) => correctionRows(wordNamed(name), keep));
  // Headwords without a use are spread over the rows, since a cell holds only so much.
  /** @type {[string, object][]} */
  const unused = JSON.parse(byId("unused").textContent);
  const inACell = Math.ceil(unused.length / rows.length);
  for (let row = 0; unused.length; row += 1) {
    rows[row].push([UNUSED_COLUMN, JSON.stringify(Object.fromEntries(unused.splice(0, inACell)))]);
  }
  return tableText(rows);
}
