// The dialog that asks where to move uses, what to merge with, or for a name.

import { correct } from "page/corrections.js";
import { byId, byIdOfType, counted, required, setOptions } from "page/dom.js";
import { allNodes, captionOf, menuText, NO_SENSE, shownNode, shownNodes } from "page/nodes.js";
/** @import { Destination, SenseNode, Use, Word } from "page/types.js" */

/**
 * A choice leads `to` the node of that key, and `needsName` if it makes a new node.
 * @typedef {{ text: string, to?: string, needsName?: boolean }} Choice
 * @typedef {{ title: string, choices: Choice[], chosen?: SenseNode, renamed?: SenseNode }} Question
 */

export const editDialog = byIdOfType("edit-dialog", HTMLDialogElement);
export const defineDialog = byIdOfType("define-dialog", HTMLDialogElement);
const NEW_SENSE = { text: "a new sense", needsName: true };

/** @type {(node: SenseNode) => Choice} */
const choiceOf = (node) => ({ text: menuText(node), to: node.key });

/** @type {(word: Word, name: string | undefined, renamed: SenseNode | undefined) => string} */
function nameFault(word, name, renamed) {
  if (!name) return "Give a name.";
  const others = [...allNodes(word), NO_SENSE].filter((node) => node.name !== renamed?.name);
  const taken = others.find((node) => node.name.toLowerCase() === name.toLowerCase());
  if (taken) return `That name is taken by ${captionOf(shownNode(taken))}.`;
  const isFormerId = /\.\d+$/.test(name) && word.takenIds.has(name) && ![renamed?.id, renamed?.name].includes(name);
  return isFormerId ? "That was another sense's id." : "";
}

// Calls `onAnswer` with `{ to, name }` and the answer in words. With one choice, only the name is asked for.
/** @type {(word: Word, question: Question, onAnswer: (answer: Destination, inWords: string) => void) => void} */
function ask(word, { title, choices, chosen, renamed }, onAnswer) {
  const menu = byIdOfType("edit-choice", HTMLSelectElement);
  const field = byIdOfType("edit-name", HTMLInputElement);
  const first = Math.max(0, choices.findIndex((choice) => choice.to === chosen?.key && !choice.needsName));
  setOptions(menu, choices.map((choice, place) => [String(place), choice.text]), String(first));
  const showNameField = () => (byId("edit-name-field").hidden = !choices[menu.selectedIndex].needsName);
  menu.onchange = showNameField;
  showNameField();
  byId("edit-choice-field").hidden = choices.length === 1 && Boolean(choices[0].needsName);
  byId("edit-title").textContent = title;
  byId("edit-fault").textContent = "";
  field.value = renamed?.isNamed ? renamed.name : "";
  byId("edit-form").onsubmit = (event) => {
    event.preventDefault();
    const { to, text, needsName } = choices[menu.selectedIndex];
    const name = needsName ? field.value.trim().replace(/\s+/g, " ") : undefined;
    const fault = needsName ? nameFault(word, name, renamed) : "";
    byId("edit-fault").textContent = fault;
    if (fault) return;
    editDialog.close();
    onAnswer({ to, name }, name ? `“${name}”` : text.trim());
  };
  editDialog.showModal();
  field.select();
}

/** @type {(word: Word, uses: Use[], onMoved?: () => void) => void} */
export function askToMove(word, uses, onMoved = () => {}) {
  const newSubsenses = word.senses.map((sense) => ({
    text: `a new subsense of ${captionOf(sense)}`,
    to: sense.key,
    needsName: true,
  }));
  const choices = [...[...shownNodes(word), NO_SENSE].map(choiceOf), NEW_SENSE, ...newSubsenses];
  const what = counted(uses.length, "use");
  ask(word, { title: `Move ${what}`, choices, chosen: shownNode(uses[0].node) }, (answer, where) => {
    onMoved();
    correct(word, { kind: "move", uses: uses.map((use) => use.index), ...answer, summary: `Put ${what} in ${where}` });
  });
}

/** @type {(word: Word, node: SenseNode) => void} */
export function askToMerge(word, node) {
  const others = node.parent ? shownNodes(word) : word.senses;
  const choices = [...others.filter((other) => other !== node && other !== node.parent), NO_SENSE].map(choiceOf);
  if (node.parent) choices.push({ ...NEW_SENSE, text: "a sense of its own" });
  const what = captionOf(node);
  ask(word, { title: `Merge ${what}`, choices }, (answer, where) => {
    correct(word, { kind: "merge", node: node.key, ...answer, summary: `Merged ${what} into ${where}` });
  });
}

/** @type {(word: Word, node: SenseNode) => void} */
export function askToRename(word, node) {
  const what = captionOf(node);
  ask(word, { title: `Rename ${what}`, choices: [NEW_SENSE], renamed: node }, ({ name }, quoted) => {
    correct(word, { kind: "rename", node: node.key, name: required(name), summary: `Renamed ${what} to ${quoted}` });
  });
}

/** @type {(word: Word, node: SenseNode) => void} */
export function askToDefine(word, node) {
  const field = byIdOfType("definition", HTMLTextAreaElement);
  const what = captionOf(node);
  byId("define-title").textContent = `Define ${what}`;
  field.value = node.record.definition ?? "";
  byId("define-form").onsubmit = (event) => {
    event.preventDefault();
    defineDialog.close();
    const definition = field.value.trim().replace(/\s+/g, " ");
    if (definition === (node.record.definition ?? "")) return;
    const summary = definition ? `Defined ${what}` : `Removed the definition of ${what}`;
    correct(word, { kind: "define", node: node.key, definition, summary });
  };
  defineDialog.showModal();
}

/** @type {(word: Word) => void} */
export function askToAdd(word) {
  ask(word, { title: "Add a sense", choices: [NEW_SENSE] }, ({ name }, quoted) => {
    correct(word, { kind: "move", uses: [], name, summary: `Added the sense ${quoted}` });
  });
}
