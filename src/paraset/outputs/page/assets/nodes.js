// A word's senses and uses. A node is a sense, a subsense or NO_SENSE, and each use belongs to one node.

import { required } from "page/dom.js";
/** @import { Collocate, CountedUses, Evidence, SenseNode, Use, Word } from "page/types.js" */

const PALETTE = ["#0072b2", "#c75300", "#00855f", "#b0558a", "#9a7400", "#6a55b8", "#2a8496", "#aa3333", "#5c7a1e"];
export const GOLDEN_ANGLE = 137.508;
/** @type {Evidence} */
export const NO_EVIDENCE = { label: "", substitutes: [], examples: [], inventoryExamples: [], collocates: [] };
/** @type {SenseNode} */
export const NO_SENSE = {
  ...NO_EVIDENCE, record: {}, key: "none", name: "none", isNamed: false, label: "no sense", number: 0, lastNumber: 0, subsenses: [],
};

/** @type {(node: SenseNode) => SenseNode} */
export const senseOf = (node) => node.parent ?? node;
/** @type {(sense: SenseNode) => SenseNode[]} */
export const shownSubsenses = (sense) => (sense.subsenses.length > 1 ? sense.subsenses : []);
/** @type {(word: Word) => SenseNode[]} */
export const allNodes = (word) => word.senses.flatMap((sense) => [sense, ...sense.subsenses]);
/** @type {(word: Word) => SenseNode[]} */
export const shownNodes = (word) => word.senses.flatMap((sense) => [sense, ...shownSubsenses(sense)]);
/** @type {(node: SenseNode) => SenseNode} */
export const shownNode = (node) => (node.parent?.subsenses.length === 1 ? node.parent : node);
/** @type {(use: CountedUses, node: SenseNode) => boolean} */
export const isIn = (use, node) => use.node === node || use.node.parent === node;
/** @type {(word: Word, node: SenseNode) => number} */
export const sizeOf = (word, node) => word.counted.reduce((sum, use) => sum + (isIn(use, node) ? use.weight : 0), 0);
/** @type {(word: Word, node: SenseNode) => number} */
export const linesOf = (word, node) => word.counted.reduce((sum, use) => sum + (isIn(use, node) ? use.count : 0), 0);
/** @type {(node: SenseNode) => string} */
export const numberOf = (node) => (node.parent ? `${node.parent.number}.${node.number}` : `${node.number || "–"}`);
/** @type {(node: SenseNode) => string} */
export function titleOf(node) {
  // A dictionary's id is often the number that the badge has already.
  if (node.name === numberOf(node)) return node.label || `sense ${node.name}`;
  return node.isNamed ? node.name : node.label || node.name;
}
/** @type {(node: SenseNode) => string} */
export const captionOf = (node) => `${numberOf(node)} ${titleOf(node)}`;
/** @type {(node: SenseNode) => string} */
export const menuText = (node) => `${node.parent ? "\u2003" : ""}${captionOf(node)}`;
/** @type {(collocate: Collocate) => string} */
export const collocateKey = (collocate) => `${collocate.relation}: ${collocate.text}`;

// The node of that key, or the one that it was merged into.
/** @type {(word: Word, key: string) => SenseNode | undefined} */
export function currentNode(word, key) {
  let node = word.nodes.get(key);
  while (node?.mergedInto) node = node.mergedInto;
  return node;
}

// How a link names a node. The key of one that a person added would mean another in another browser.
/** @type {(node: SenseNode) => string} */
export const linkName = (node) => (node.key.startsWith("+") && node.isNamed ? node.name : node.key);

// The node that a link means: by its key, by the id, name or number that is printed, or by a name that it had before.
/** @type {(word: Word, name: string) => SenseNode | undefined} */
export function nodeNamed(word, name) {
  /** @param {string} text */
  const isIt = (text) => text.toLowerCase() === name.trim().toLowerCase();
  if (!name) return undefined;
  const present = allNodes(word);
  const formerKeys = word.edits.flatMap((edit, number) => {
    if (edit.kind === "define" || !edit.name || !isIt(edit.name)) return [];
    return [edit.kind === "rename" ? edit.node : `+${number}`];
  });
  const key = [
    present.find((node) => node.key === name)?.key,
    present.find((node) => isIt(node.name))?.key,
    [...word.nodes.keys()].find((one) => isIt(one) || one.endsWith(`/${name}`)),
    formerKeys.at(-1),
    present.find((node) => isIt(numberOf(node)))?.key,
  ].find(Boolean);
  return key ? currentNode(word, key) : undefined;
}

/** @type {(node: SenseNode) => string} */
export function colourOf(node) {
  const { number } = senseOf(node);
  if (!number) return "#6f6f6f";
  const index = number - 1;
  return PALETTE[index] ?? `hsl(${Math.round((index * GOLDEN_ANGLE) % 360)}, 60%, ${[26, 34, 42][index % 3]}%)`;
}

// The senses that Paraset found nearest to the use, as they stand after any mergers.
/** @type {(word: Word, use: Use) => SenseNode[]} */
export function candidatesOf(word, use) {
  return [...new Set(use.nearest.map((key) => senseOf(required(currentNode(word, key)))))];
}

// Doubt between two senses ends when they are merged.
/** @type {(word: Word, use: Use) => boolean} */
export function isUncertain(word, use) {
  return use.wasUncertain && !use.checked && (!use.fits || use.nearest.length < 2 || candidatesOf(word, use).length > 1);
}

// The other sense that an uncertain use may have.
/** @type {(word: Word, use: Use) => SenseNode | undefined} */
export function rivalOf(word, use) {
  return isUncertain(word, use) ? candidatesOf(word, use).find((sense) => !isIn(use, sense)) : undefined;
}

/** @type {(use: CountedUses) => boolean} */
export const hasMoved = (use) => !`${use.induced}/`.startsWith(`${senseOf(use.node).key}/`);

// Stability was measured for the sense as Paraset made it, so it ends when a use joins or leaves.
/** @type {(word: Word, sense: SenseNode) => number | undefined} */
export function stabilityOf(word, sense) {
  const { stability } = sense.record;
  if (sense.parent || stability === undefined) return undefined;
  return word.counted.every((use) => isIn(use, sense) === use.induced.startsWith(`${sense.key}/`)) ? stability : undefined;
}

// A person's choice is certain. Paraset's confidence is in the sense that it chose, so a merger leaves none.
/** @type {(use: Use) => number | null} */
export function confidenceOf(use) {
  if (use.checked) return 1;
  return hasMoved(use) ? null : use.confidence;
}
