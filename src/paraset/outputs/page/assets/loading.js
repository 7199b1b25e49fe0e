// Loading a table of corrections into the page.

import { announce, store, tryEdits } from "page/corrections.js";
import { ENTRY_COLUMN, FORMAT } from "page/corrections_table.js";
import { byId, byIdOfType, counted } from "page/dom.js";
import { replay } from "page/edits.js";
import { NO_SENSE, senseOf } from "page/nodes.js";
import { readTable } from "page/tables.js";
import { WORD_NAMES, wordNamed } from "page/words.js";
/** @import { Destination, Edit, Use, Word } from "page/types.js" */

/** @typedef {Record<string, string>} Cells */

const fileField = byIdOfType("load-file", HTMLInputElement);
/** @type {(word: string, id: string, text: string) => string} */
const useKey = (word, id, text) => JSON.stringify([word, id, text.replace(/\s+/g, " ").trim()]);

// The edits that a download holds, by the fingerprint of the word that they were made in.
/** @type {(rows: Cells[]) => Map<string, Edit[]>} */
function editsIn(rows) {
  const cells = rows.filter((row) => row[ENTRY_COLUMN]).map((row) => JSON.parse(row[ENTRY_COLUMN]));
  if (cells.some((cell) => cell.version > FORMAT.version)) throw new Error("It is from a newer Paraset.");
  return new Map(cells.map((cell) => [cell.fingerprint, cell.edits]));
}

/** @type {(shorter: Edit[], longer: Edit[]) => boolean} */
const isStartOf = (shorter, longer) => JSON.stringify(shorter) === JSON.stringify(longer.slice(0, shorter.length));

// A subsense of another sense is one that was left behind when the cell of the sense was changed.
/** @type {(word: Word, senseName: string, subsenseName: string) => Destination} */
function destinationNamed(word, senseName, subsenseName) {
  if (senseName.toLowerCase() === NO_SENSE.name) return { to: NO_SENSE.key };
  const sense = word.senses.find((one) => one.name === senseName);
  if (!sense) return { name: senseName };
  const subsense = word.senses.flatMap((one) => one.subsenses).find((one) => one.name === subsenseName);
  if (subsense) return { to: subsense.parent === sense ? subsense.key : sense.key };
  const isName = !/^(none|.+\.\d+|)$/i.test(subsenseName);
  return isName ? { to: sense.key, name: subsenseName } : { to: sense.key };
}

// Moves the uses that a person labelled in the table, and that the page does not yet have so.
/** @type {(word: Word, labelled: [Use, Cells][], isSameRound: boolean) => void} */
function applyLabels(word, labelled, isSameRound) {
  /** @type {Map<string, Use[]>} */
  const byLabel = new Map();
  for (const [use, { sense, subsense = "", labelled_by }] of labelled) {
    const isMoved = sense.trim() !== senseOf(use.node).name;
    const isPersons = labelled_by === "paraset" ? isSameRound && isMoved : labelled_by !== undefined || isMoved;
    if (!sense.trim() || !isPersons || (use.checked && !isMoved && subsense.trim() === use.node.name)) continue;
    const label = JSON.stringify([sense.trim(), subsense.trim()]);
    byLabel.set(label, byLabel.get(label) ?? []).get(label)?.push(use);
  }
  for (const [label, uses] of byLabel) {
    const [sense, subsense] = JSON.parse(label);
    /** @param {Destination} destination */
    const move = (destination) => {
      const summary = `Put ${counted(uses.length, "use")} in “${sense}”`;
      word.edits.push({ kind: "move", uses: uses.map((use) => use.index), ...destination, summary });
      word.undone = [];
      replay(word);
    };
    const destination = destinationNamed(word, sense, subsense);
    move(destination);
    // A new sense may have a new subsense too.
    const below = destinationNamed(word, sense, subsense);
    if (!destination.to && below.name) move(below);
  }
}

/** @type {(word: Word, labelled: [Use, Cells][], edits: Edit[] | undefined) => boolean} */
function loadWord(word, labelled, edits) {
  const before = JSON.stringify(word.edits);
  if (edits?.length === 0 && word.edits.length) return false;
  if (edits) {
    const question = `This page has other corrections of ${word.name} than the file. Replace them with the file's?`;
    if (!isStartOf(word.edits, edits) && !confirm(question)) return false;
    if (!tryEdits(word, () => ({ edits, undone: [] }))) throw new Error(`Its corrections of ${word.name} are damaged.`);
  }
  applyLabels(word, labelled, Boolean(edits));
  if (JSON.stringify(word.edits) === before) return false;
  store(word, { isDownloaded: word.edits.length === edits?.length });
  return true;
}

// Gives the message for the status line.
/** @type {(text: string) => string} */
function loadTable(text) {
  const rows = readTable(text);
  if (!rows.length || !["id", "word", "sense", "text"].every((column) => column in rows[0])) {
    throw new Error("It must be a table with tabs, and with the columns id, word, sense and text.");
  }
  const edits = editsIn(rows);
  const unmatched = new Map(rows.map((row) => [useKey(row.word, row.id, row.text), row]));
  let changed = 0;
  let isOfOtherRound = false;
  for (const word of WORD_NAMES.map(wordNamed)) {
    const labelled = word.uses.flatMap((use) => {
      const key = useKey(word.lemma, use.id, use.text);
      const row = unmatched.get(key);
      unmatched.delete(key);
      return row ? [/** @type {[Use, Cells]} */ ([use, row])] : [];
    });
    isOfOtherRound ||= labelled.length > 0 && !edits.has(word.fingerprint);
    if (loadWord(word, labelled, edits.get(word.fingerprint))) changed += 1;
  }
  return [
    `Loaded corrections of ${counted(changed, "word")}.`,
    isOfOtherRound && "The file is not this page's download, so only a person's labels were taken; paraset learn takes it whole.",
    unmatched.size > 0 && `This page does not list ${counted(unmatched.size, "use")} of the file.`,
  ].filter(Boolean).join(" ");
}

export function wireLoading() {
  byId("load").onclick = () => fileField.click();
  fileField.onchange = async () => {
    const file = fileField.files?.[0];
    if (!file) return;
    try {
      announce(loadTable(await file.text()));
    } catch (error) {
      const cause = error instanceof SyntaxError ? `A cell in ${ENTRY_COLUMN} is damaged.` : Object(error).message;
      announce(`${file.name} can't be loaded. ${cause}`);
    }
    fileField.value = "";
  };
}
