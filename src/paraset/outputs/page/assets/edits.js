// What each kind of edit does to a word's senses and uses.

import { required } from "page/dom.js";
import { allNodes, currentNode, isIn, linesOf, NO_EVIDENCE, NO_SENSE } from "page/nodes.js";
/** @import { Destination, Edit, SenseData, SenseNode, Use, Word } from "page/types.js" */

/** @type {(word: Word, key: string) => SenseNode} */
const nodeAt = (word, key) => required(word.nodes.get(key));

/** @type {(data: SenseData, key: string, parent?: SenseNode) => SenseNode} */
function nodeFrom(data, key, parent) {
  const lastNumber = Math.max(0, ...data.subsenses.map((one) => one.number));
  return { ...data, record: { ...data.record }, key, name: data.id, parent, subsenses: [], lastNumber };
}

// Puts the senses and uses back as Paraset left them.
/** @type {(word: Word) => void} */
function resetWord(word) {
  word.senses = word.inducedSenses.map((induced) => {
    const sense = nodeFrom(induced, induced.id);
    sense.subsenses = induced.subsenses.map((subsense) => nodeFrom(subsense, `${induced.id}/${subsense.id}`, sense));
    // An only subsense is hidden until a merger gives it a sibling, and then it stands for its former sense.
    if (sense.subsenses.length === 1) sense.subsenses[0].collocates = sense.collocates;
    return sense;
  });
  word.nodes = new Map([NO_SENSE, ...allNodes(word)].map((node) => [node.key, node]));
  word.inducedSubsenses = word.senses.flatMap((sense) => sense.subsenses);
  word.takenIds = new Set([...word.retiredIds, ...allNodes(word).map((node) => node.name)]);
  word.lastNumber = Math.max(0, ...word.senses.map((sense) => sense.number));
  for (const use of word.counted) use.node = nodeAt(word, use.induced);
  for (const use of word.uses) use.checked = use.given;
}

/** @type {(word: Word, key: string) => SenseNode} */
function newNode(word, key) {
  // An earlier round may have left a sense that a person named `+3`.
  if (word.nodes.has(key)) return newNode(word, `+${key}`);
  const node = { ...NO_EVIDENCE, record: {}, key, name: "", isNamed: false, number: 0, lastNumber: 0, subsenses: [] };
  word.nodes.set(key, node);
  return node;
}

// Version 1 allowed a subsense to be named `none`, or to get another's name in a merger.
/** @type {(word: Word, node: SenseNode, name: string) => void} */
function giveName(word, node, name) {
  const isTaken = name.toLowerCase() === NO_SENSE.name ||
    allNodes(word).some((other) => other !== node && other.parent && other.name === name);
  node.name = node.parent && isTaken ? `${node.parent.name}.${name}` : name;
  node.isNamed = true;
  node.record.named_by = "person";
  word.takenIds.add(node.name);
}

/** @type {(subsense: SenseNode, sense: SenseNode) => void} */
function attach(subsense, sense) {
  sense.lastNumber += 1;
  Object.assign(subsense, { parent: sense, number: sense.lastNumber });
  sense.subsenses.push(subsense);
}

/** @type {(word: Word, node: SenseNode) => void} */
function detach(word, node) {
  const siblings = node.parent?.subsenses ?? word.senses;
  siblings.splice(siblings.indexOf(node), 1);
}

/** @type {(word: Word, from: SenseNode, to: SenseNode) => void} */
function reassign(word, from, to) {
  for (const use of word.counted) if (use.node === from) use.node = to;
}

// Gives a sense without subsenses one, which holds its uses.
/** @type {(word: Word, sense: SenseNode, key: string) => SenseNode} */
function addFirstSubsense(word, sense, key) {
  const subsense = newNode(word, key);
  while (word.takenIds.has(`${sense.name}.${sense.lastNumber + 1}`)) sense.lastNumber += 1;
  attach(subsense, sense);
  subsense.name = `${sense.name}.${subsense.number}`;
  word.takenIds.add(subsense.name);
  reassign(word, sense, subsense);
  return subsense;
}

/** @type {(word: Word, destination: Destination, newKey: string) => SenseNode} */
function destinationOf(word, { to, name }, newKey) {
  if (!name) return nodeAt(word, required(to));
  const node = newNode(word, newKey);
  if (to) {
    const sense = nodeAt(word, to);
    if (!sense.subsenses.length) addFirstSubsense(word, sense, `${newKey}/rest`);
    attach(node, sense);
  } else {
    word.lastNumber += 1;
    node.number = word.lastNumber;
    word.senses.push(node);
  }
  giveName(word, node, name);
  return node;
}

// Setting a whole sense aside is a choice about each of its uses.
/** @type {(word: Word, node: SenseNode, destination: SenseNode) => void} */
function dissolve(word, node, destination) {
  if (destination === NO_SENSE) for (const use of word.uses) use.checked ||= use.node === node;
  reassign(word, node, destination);
  detach(word, node);
  node.mergedInto = destination;
}

// What `to` lacks of a description, it takes from `from`.
/** @type {(from: SenseNode, to: SenseNode) => void} */
function inherit(from, to) {
  const { definition, definition_source, gloss, pos, expression } = from.record;
  if (!to.record.definition_source) Object.assign(to.record, { definition, definition_source, gloss });
  if (!to.record.pos) Object.assign(to.record, { pos, expression });
  if (!to.label) Object.assign(to, { label: from.label, substitutes: from.substitutes, collocates: from.collocates });
}

// A subsense that goes to a sense stays a subsense there, under its own id.
/** @type {(word: Word, subsense: SenseNode, destination: SenseNode) => void} */
function mergeSubsense(word, subsense, destination) {
  if (destination.parent || destination === NO_SENSE) return dissolve(word, subsense, destination);
  const [only, ...others] = destination.subsenses;
  if (only?.isFiller && !only.isNamed && !others.length && !linesOf(word, only)) dissolve(word, only, subsense);
  if (!destination.subsenses.length) inherit(subsense, destination);
  detach(word, subsense);
  attach(subsense, destination);
}

/** @type {(word: Word, sense: SenseNode, destination: SenseNode) => void} */
function mergeSense(word, sense, destination) {
  if (sense.subsenses.length === 1) {
    const [only] = sense.subsenses;
    inherit(sense, only);
    if (sense.isNamed && !only.isNamed) giveName(word, only, sense.name);
  }
  for (const subsense of [...sense.subsenses]) mergeSubsense(word, subsense, destination);
  dissolve(word, sense, destination);
}

/** @type {(word: Word, indices: number[], destination: SenseNode) => void} */
function moveUses(word, indices, destination) {
  for (const use of indices.map((index) => word.uses[index])) {
    // A use that is confirmed in its sense keeps its subsense.
    if (!isIn(use, destination)) use.node = destination.subsenses.length === 1 ? destination.subsenses[0] : destination;
    use.checked = true;
  }
}

// A dictionary's sense has a subsense of the same id for its own uses, and the two change together.
/** @type {(node: SenseNode) => SenseNode[]} */
const withTwin = (node) => [node, ...node.subsenses.filter((subsense) => subsense.name === node.name)];

/** @type {(word: Word, edit: Edit, number: number) => void} */
function applyEdit(word, edit, number) {
  if (edit.kind === "rename") {
    for (const node of withTwin(nodeAt(word, edit.node))) giveName(word, node, edit.name);
  } else if (edit.kind === "define") {
    const definition = { definition: edit.definition, definition_source: "person", gloss: "" };
    for (const node of withTwin(nodeAt(word, edit.node))) Object.assign(node.record, definition);
  } else if (edit.kind === "move") {
    moveUses(word, edit.uses, destinationOf(word, edit, `+${number}`));
  } else {
    const node = nodeAt(word, edit.node);
    (node.parent ? mergeSubsense : mergeSense)(word, node, destinationOf(word, edit, `+${number}`));
  }
}

/** @type {(word: Word, use: Use) => SenseNode} */
function nearestSubsense(word, use) {
  const byNearness = use.nearestSubsenses.map((place) => currentNode(word, word.inducedSubsenses[place].key));
  return byNearness.find((node) => node?.parent === use.node) ?? use.node.subsenses[0];
}

// As in an inventory, every sense has a subsense, and every use of a sense is in one.
/** @type {(word: Word) => void} */
function settle(word) {
  for (const sense of word.senses) {
    if (!sense.subsenses.length) addFirstSubsense(word, sense, `${sense.key}/first`).isFiller = true;
  }
  for (const use of word.uses) if (use.node.subsenses.length) use.node = nearestSubsense(word, use);
}

/** @type {(word: Word) => void} */
export function replay(word) {
  resetWord(word);
  word.edits.forEach((edit, number) => {
    // Under version 1 a use could stay outside the subsenses, and later edits of that version count on it.
    if (edit.version !== 1) settle(word);
    applyEdit(word, edit, number);
  });
  settle(word);
}
