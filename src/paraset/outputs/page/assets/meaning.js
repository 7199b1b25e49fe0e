// What the entry says of a sense besides its evidence: its definition, its stability, and where it belongs.

import { make, POS_NAMES } from "page/dom.js";
import { stabilityOf } from "page/nodes.js";
/** @import { Child, SenseNode, Word } from "page/types.js" */

const CLASS_NAMES = new Map([...POS_NAMES, ["other", "other word class"], ["name", "in names"]]);
const SOURCES = new Map([["person", "written by a person"], ["dictionary", "from the dictionary"]]);
const STABLE = 0.75;
const UNSTABLE = 0.5;

// A subsense seldom has a definition, so only a sense says that it has none.
/** @type {(node: SenseNode) => Child} */
export function definitionLine(node) {
  const { definition, definition_source: source = "" } = node.record;
  if (!definition) return !node.parent && make("p", { class: "definition quiet" }, "No definition.");
  if (node.name === node.parent?.name && definition === node.parent.record.definition) return null;
  const whose = SOURCES.get(source) ?? (source && `from ${source}, not checked`);
  return make("p", { class: "definition" }, make("bdi", {}, definition), " ", make("span", { class: "quiet" }, whose));
}

/** @type {(word: Word, node: SenseNode) => Child} */
export function stabilityLine(word, node) {
  const stability = stabilityOf(word, node);
  if (stability === undefined) return null;
  const how = stability >= STABLE ? "reliably" : stability >= UNSTABLE ? "only partly" : "hardly";
  return make("p", { class: "stability quiet" },
    `Stability ${stability.toFixed(2)} of 1: this sense ${how} comes back when the uses are resampled.`);
}

// The word's one part of speech, if its senses agree on it.
/** @type {(word: Word) => string} */
export function posName(word) {
  const classes = new Set(word.senses.map((sense) => (sense.record.expression ? "" : sense.record.pos)).filter(Boolean));
  return classes.size > 1 ? "" : CLASS_NAMES.get([...classes][0] ?? word.pos) ?? "";
}

// The senses by part of speech, and then by phrase. The senses of a word of one class need no heading.
/** @type {(word: Word) => { heading: string, isPhrase: boolean, senses: SenseNode[] }[]} */
export function subEntries(word) {
  const hasClasses = !posName(word) && word.senses.some((sense) => sense.record.pos && !sense.record.expression);
  /** @type {Map<string, { heading: string, isPhrase: boolean, senses: SenseNode[] }>} */
  const parts = new Map();
  for (const sense of word.senses) {
    const { pos = "", expression } = sense.record;
    const heading = expression || (hasClasses ? CLASS_NAMES.get(pos) ?? "word class not known" : "");
    const key = `${Boolean(expression)} ${heading}`;
    const part = parts.get(key) ?? { heading, isPhrase: Boolean(expression), senses: [] };
    part.senses.push(sense);
    parts.set(key, part);
  }
  return [...parts.values()].sort((a, b) => Number(a.isPhrase) - Number(b.isPhrase));
}
