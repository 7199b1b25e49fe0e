// Which lines a view selects, and in what order.

import { unquoted } from "page/dom.js";
import { sourceOf } from "page/marks.js";
import { captionOf, collocateKey, isIn, isUncertain, nodeNamed, numberOf, shownNode } from "page/nodes.js";
/** @import { Span, Use, View, Word } from "page/types.js" */

/** @typedef {{ text: string, test: (use: Use) => boolean }} Filter */

const LETTER = "[\\p{L}\\p{M}\\p{N}]";
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}]/u;
// Anna's, well-known and 3.5 are one word each, and so is the Anna 's of a tokenised corpus.
const WORD = new RegExp(`${LETTER}+(?:['‐-]${LETTER}+| 's(?!${LETTER})|(?<=\\d)[.,]\\d+)*`, "gu");
const SORT_WORDS = 3;
const compareText = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;

// Whole words in any case, where `*` stands for any letters. Null if there is nothing to search for.
/** @type {(typed: string) => RegExp | null} */
export function searchPattern(typed) {
  const query = unquoted(typed);
  if (!/[^\s*]/.test(query)) return null;
  const body = query
    .replace(/[\\^$.+?()[\]{}|]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/['’]/g, "['’]")
    .replace(/["“”„]/g, '["“”„]');
  if (UNSPACED_SCRIPT.test(query)) return new RegExp(body.replace(/\*+/g, `${LETTER}{0,20}?`), "giu");
  const edge = `(?:(?<!${LETTER})|(?!${LETTER}))`;
  const start = query.startsWith("*") ? `(?<!${LETTER})` : edge;
  return new RegExp(start + body.replace(/\*+/g, `${LETTER}*`) + edge, "giu");
}

/** @type {(use: Use, field: string) => string} */
export function searchedText(use, field) {
  if (field === "substitutes") return use.substitutes;
  return field === "source" ? `${sourceOf(use)} · ${use.id}` : use.text;
}

/** @type {(text: string, pattern: RegExp | null) => Span[]} */
export function matchesIn(text, pattern) {
  return pattern ? [...text.matchAll(pattern)].map((match) => [match.index, match.index + match[0].length]) : [];
}

// Each filter of the view, as a `text` that explains it and a `test` of a use.
/** @type {(word: Word, view: View) => Filter[]} */
export function filtersOf(word, view) {
  /** @type {Filter[]} */
  const filters = [];
  /** @type {(text: string, test: Filter["test"]) => unknown} */
  const add = (text, test) => filters.push({ text, test });
  const node = nodeNamed(word, view.sense);
  const pattern = searchPattern(view.q);
  if (node) add(`sense ${captionOf(shownNode(node))}`, (use) => isIn(use, node));
  else if (view.sense) add(`sense ${view.sense}`, () => false);
  if (view.group) add(`${word.change?.by ?? "group"} ${view.group}`, (use) => use.group === view.group);
  if (view.only === "uncertain") add("uncertain", (use) => isUncertain(word, use));
  if (view.only === "checked") add("checked", (use) => use.checked);
  if (view.only === "unchecked") add("not checked", (use) => !use.checked);
  if (view.use) add(`id ${view.use}`, (use) => use.id === view.use);
  if (view.collocate) {
    const collocates = [...word.nodes.values()].flatMap((one) => one.collocates);
    const having = new Set(collocates.filter((one) => collocateKey(one) === view.collocate).flatMap((one) => one.uses));
    add(view.collocate, (use) => having.has(use.index));
  }
  if (pattern) add(`“${unquoted(view.q)}”`, (use) => searchedText(use, view.in).search(pattern) >= 0);
  return filters;
}

/** @type {(text: string) => string[]} */
const wordsIn = (text) => text.replaceAll("’", "'").match(WORD) ?? [];

/** @type {(use: Use) => number} */
const certaintyOf = (use) => (use.checked ? 2 : use.confidence - Number(!use.fits));

// For each order, a use's key: a number, or a text to collate.
/** @type {Record<string, (use: Use, word: Word) => string | number>} */
const SORT_KEYS = {
  left: (use) => wordsIn(use.left.slice(-80)).slice(-SORT_WORDS).reverse().join(" "),
  right: (use) => wordsIn(use.right.slice(0, 80)).slice(0, SORT_WORDS).join(" "),
  sense: (use) => numberOf(use.node),
  doubt: certaintyOf,
  confidence: (use) => -certaintyOf(use),
  group: (use, word) => word.change?.groups.indexOf(use.group) ?? 0,
  source: sourceOf,
};

/** @type {(word: Word, view: View) => Use[]} */
export function foundLines(word, view) {
  const filters = filtersOf(word, view);
  const found = word.uses.filter((use) => filters.every((filter) => filter.test(use)));
  if (!Object.hasOwn(SORT_KEYS, view.sort)) return found;
  const keyed = found.map((use) => ({ use, key: SORT_KEYS[view.sort](use, word) }));
  keyed.sort((a, b) => (typeof a.key === "string" ? compareText(a.key, String(b.key)) : a.key - Number(b.key)));
  return keyed.map(({ use }) => use);
}
