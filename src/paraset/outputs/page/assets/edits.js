// What each kind of edit does to a word's senses and uses.

import { required } from "page/dom.js";
import { isIn, NO_EVIDENCE, NO_SENSE } from "page/nodes.js";
/** @import { Destination, Edit, SenseNode, Word } from "page/types.js" */

/** @type {(word: Word, key: string) => SenseNode} */
const nodeAt = (word, key) => required(word.nodes.get(key));

// Puts the senses and uses back as Paraset left them.
/** @type {(word: Word) => void} */
function resetWord(word) {
  word.senses = word.inducedSenses.map((induced, place) => {
    /** @type {SenseNode} */
    const sense = { ...induced, key: induced.id, name: induced.id, number: place + 1, subsenses: [] };
    sense.subsenses = induced.subsenses.map((subsense) => ({
      ...subsense,
      key: `${induced.id}/${subsense.id}`,
      name: subsense.id,
      parent: sense,
      subsenses: [],
    }));
    // An only subsense is hidden until a merger gives it a sibling, and then it stands for its former sense.
    if (sense.subsenses.length === 1) sense.subsenses[0].collocates = sense.collocates;
    return sense;
  });
  const nodes = [NO_SENSE, ...word.senses.flatMap((sense) => [sense, ...sense.subsenses])];
  word.nodes = new Map(nodes.map((node) => [node.key, node]));
  word.lastNumber = word.senses.length;
  for (const use of word.counted) use.node = nodeAt(word, use.induced);
  for (const use of word.uses) use.checked = use.given;
}

/** @type {(word: Word, key: string, name: string) => SenseNode} */
function addSense(word, key, name) {
  word.lastNumber += 1;
  const sense = { ...NO_EVIDENCE, key, name, isNamed: true, number: word.lastNumber, subsenses: [] };
  word.senses.push(sense);
  word.nodes.set(key, sense);
  return sense;
}

/** @type {(word: Word, key: string, parent: SenseNode, name?: string) => SenseNode} */
function addSubsense(word, key, parent, name = "") {
  const subsense = { ...NO_EVIDENCE, key, name, isNamed: Boolean(name), parent, subsenses: [] };
  parent.subsenses.push(subsense);
  word.nodes.set(key, subsense);
  return subsense;
}

/** @type {(word: Word, destination: Destination, newKey: string) => SenseNode} */
function destinationOf(word, { to, name }, newKey) {
  if (!name) return nodeAt(word, required(to));
  if (!to) return addSense(word, newKey, name);
  const parent = nodeAt(word, to);
  if (!parent.subsenses.length) {
    // The sense's present uses become the new subsense's sibling.
    reassign(word, parent, addSubsense(word, `${newKey}/rest`, parent));
  }
  return addSubsense(word, newKey, parent, name);
}

/** @type {(word: Word, from: SenseNode, to: SenseNode) => void} */
function reassign(word, from, to) {
  for (const use of word.counted) if (use.node === from) use.node = to;
}

/** @type {(word: Word, node: SenseNode) => void} */
function detach(word, node) {
  const siblings = node.parent?.subsenses ?? word.senses;
  siblings.splice(siblings.indexOf(node), 1);
}

/** @type {(word: Word, node: SenseNode, destination: SenseNode) => void} */
function dissolve(word, node, destination) {
  reassign(word, node, destination);
  detach(word, node);
  node.mergedInto = destination;
}

// A subsense that goes to a sense stays a subsense there.
/** @type {(word: Word, subsense: SenseNode, destination: SenseNode) => void} */
function mergeSubsense(word, subsense, destination) {
  if (destination.parent || destination === NO_SENSE) return dissolve(word, subsense, destination);
  if (!destination.label) {
    const { label, gloss, substitutes, collocates } = subsense;
    Object.assign(destination, { label, gloss, substitutes, collocates });
  }
  detach(word, subsense);
  subsense.parent = destination;
  destination.subsenses.push(subsense);
}

/** @type {(word: Word, sense: SenseNode, destination: SenseNode) => void} */
function mergeSense(word, sense, destination) {
  if (sense.isNamed && sense.subsenses.length === 1 && !sense.subsenses[0].isNamed) {
    Object.assign(sense.subsenses[0], { name: sense.name, isNamed: true });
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

/** @type {(word: Word, edit: Edit, number: number) => void} */
function applyEdit(word, edit, number) {
  if (edit.kind === "rename") {
    Object.assign(nodeAt(word, edit.node), { name: edit.name, isNamed: true });
    return;
  }
  const destination = destinationOf(word, edit, `+${number}`);
  if (edit.kind === "move") {
    moveUses(word, edit.uses, destination);
    return;
  }
  const node = nodeAt(word, edit.node);
  if (node.parent) mergeSubsense(word, node, destination);
  else mergeSense(word, node, destination);
}

/** @type {(word: Word) => void} */
export function replay(word) {
  resetWord(word);
  word.edits.forEach((edit, number) => applyEdit(word, edit, number));
}
