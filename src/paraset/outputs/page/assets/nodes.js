// A word's senses and uses. A node is a sense, a subsense or NO_SENSE, and each use belongs to one node.

import { required } from "page/dom.js";
/** @import { Collocate, CountedUses, Evidence, SenseNode, Use, Word } from "page/types.js" */

const PALETTE = ["#0072b2", "#c75300", "#00855f", "#b0558a", "#9a7400", "#6a55b8", "#2a8496", "#aa3333", "#5c7a1e"];
const GOLDEN_ANGLE = 137.508;
/** @type {Evidence} */
export const NO_EVIDENCE = { label: "", gloss: "", substitutes: [], examples: [], inventoryExamples: [], collocates: [] };
/** @type {SenseNode} */
export const NO_SENSE = { ...NO_EVIDENCE, key: "none", name: "none", isNamed: false, label: "no sense", subsenses: [] };

/** @type {(node: SenseNode) => SenseNode} */
export const senseOf = (node) => node.parent ?? node;
/** @type {(sense: SenseNode) => SenseNode[]} */
export const shownSubsenses = (sense) => (sense.subsenses.length > 1 ? sense.subsenses : []);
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
/** @type {(subsense: SenseNode) => number} */
const placeOf = (subsense) => senseOf(subsense).subsenses.indexOf(subsense) + 1;
/** @type {(node: SenseNode) => string} */
export const numberOf = (node) => (node.parent ? `${node.parent.number}.${placeOf(node)}` : `${node.number ?? "–"}`);
/** @type {(node: SenseNode) => string} */
export const titleOf = (node) => (node.isNamed ? node.name : node.label || nameOf(node));
/** @type {(node: SenseNode) => string} */
export const captionOf = (node) => `${numberOf(node)} ${titleOf(node)}`;
/** @type {(node: SenseNode) => string} */
export const menuText = (node) => `${node.parent ? "\u2003" : ""}${captionOf(node)}`;
/** @type {(collocate: Collocate) => string} */
export const collocateKey = (collocate) => `${collocate.relation}: ${collocate.text}`;

// The name in the download. A subsense that nobody named is numbered under its sense.
/** @type {(node: SenseNode) => string} */
export const nameOf = (node) => (node.parent && !node.isNamed ? `${node.parent.name}.${placeOf(node)}` : node.name);

// The node of that key, or the one that it was merged into.
/** @type {(word: Word, key: string) => SenseNode | undefined} */
export function currentNode(word, key) {
  let node = word.nodes.get(key);
  while (node?.mergedInto) node = node.mergedInto;
  return node;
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
  return use.wasUncertain && !use.checked && (!use.fits || candidatesOf(word, use).length > 1);
}
