// What a checked dictionary says of a sense besides its definition: its number, its examples, and deeper senses.

import { make } from "page/dom.js";
/** @import { Child, SenseNode, SenseRecord } from "page/types.js" */

const EXAMPLES_SHOWN = 3;

/** @type {(record: SenseRecord) => boolean} */
export const isOfDictionary = ({ status }) => status === "attested" || status === "unattested";

// The target is between asterisks, if the dictionary marks it.
/** @type {(example: string) => HTMLElement} */
function exampleText(example) {
  const parts = example.split("*");
  return make("i", {}, make("bdi", {}, parts.length === 3 ? [parts[0], make("b", {}, parts[1]), parts[2]] : example), " ");
}

/** @type {(records: SenseRecord[]) => Child} */
function deeperSenses(records) {
  return records.length > 0 && make("ul", {}, records.map((one) =>
    make("li", {}, make("b", {}, one.number ?? one.id), " ", make("bdi", {}, one.definition), deeperSenses(one.subsenses ?? []))));
}

/** @type {(node: SenseNode) => Child} */
export function dictionaryWords(node) {
  const { status, homograph, number, dictionary_examples: examples = [], subsenses = [] } = node.record;
  if (status === "missing" && !node.parent) return make("p", { class: "quiet" }, "The dictionary lacks this sense.");
  if (!isOfDictionary(node.record) || node.name === node.parent?.name) return null;
  const place = [homograph && `homograph ${homograph}`, number && number !== node.name && `sense ${number}`].filter(Boolean);
  const label = make("span", { class: "quiet" }, `In the dictionary${place.map((part) => `, ${part}`).join("")}${examples.length ? ": " : "."}`);
  return make("div", { class: "dictionary-words" },
    place.length + examples.length > 0 && make("p", {}, label, examples.slice(0, EXAMPLES_SHOWN).map(exampleText)),
    node.parent && deeperSenses(subsenses));
}
