// How a use is shown: its badge, its text with the target and any matches marked, and its details.

import { make, required } from "page/dom.js";
import { captionOf, colourOf, confidenceOf, numberOf, rivalOf, shownNode } from "page/nodes.js";
/** @import { Child, Line, SenseNode, Span, Use, Word } from "page/types.js" */

/** @typedef {Record<keyof Line, Child[]>} Sides */

const CONTEXT_CHARACTERS = 1000;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;

/** @type {(use: Use) => string} */
export const sourceOf = (use) => (use.line ? `${use.source}, line ${use.line}` : use.source);
/** @type {(node: SenseNode) => string} */
export const colourStyle = (node) => `--sense: ${colourOf(node)}`;
/** @type {(node: SenseNode) => HTMLElement} */
export const badge = (node) => make("span", { class: "badge", style: colourStyle(node) }, numberOf(node));

// By most of the letters around the target, since a line may well start with a name in another script.
/** @type {(line: Line) => string} */
export function directionOf({ left, target, right }) {
  const near = left.slice(-40) + target + right.slice(0, 40);
  /** @param {RegExp} pattern */
  const count = (pattern) => near.match(pattern)?.length ?? 0;
  return count(RIGHT_TO_LEFT) > count(/\p{L}/gu) / 2 ? "rtl" : "ltr";
}

// The text from `start` to `end`, in which the `matches` are highlighted.
/** @type {(text: string, start: number, end: number, matches: Span[]) => Child[]} */
function highlighted(text, start, end, matches) {
  /** @type {(from: number, to: number) => string} */
  const piece = (from, to) => text.slice(from, to).replace(/\s/g, " ");
  const parts = [];
  let position = start;
  for (const [from, to] of matches.filter(([from, to]) => from < end && to > start)) {
    const first = Math.max(from, start);
    const last = Math.min(to, end);
    parts.push(piece(position, first), make("mark", {}, piece(first, last)));
    position = last;
  }
  return [...parts, piece(position, end)];
}

// About `reach` characters on each side of a span, cut between words, with an ellipsis at each cut.
/** @type {(text: string, start: number, end: number, reach: number, matches: Span[]) => Sides} */
export function sidesOf(text, start, end, reach, matches) {
  let first = Math.max(0, start - reach);
  let last = Math.min(text.length, end + reach);
  if (first > 0) first += required(text.slice(first, start).match(/^\S{0,20}\s|^[\udc00-\udfff]?/))[0].length;
  if (last < text.length) last -= required(text.slice(end, last).match(/\s\S{0,20}$|[\ud800-\udbff]?$/))[0].length;
  return {
    left: [first > 0 && "…", ...highlighted(text, first, start, matches)],
    target: highlighted(text, start, end, matches),
    right: [...highlighted(text, end, last, matches), last < text.length && "…"],
  };
}

/** @type {(line: Line, reach: number, matches: Span[]) => Sides} */
export function partsOf(line, reach, matches) {
  const start = line.left.length;
  return sidesOf(line.left + line.target + line.right, start, start + line.target.length, reach, matches);
}

/** @type {(line: Line, reach: number, matches?: Span[]) => HTMLElement} */
export function excerpt(line, reach, matches = []) {
  const { left, target, right } = partsOf(line, reach, matches);
  return make("bdi", { dir: directionOf(line) }, left, make("b", { class: "target" }, target), right);
}

/** @type {(word: Word, use: Use, matches?: Span[]) => HTMLElement} */
function aboutUse(word, use, matches = []) {
  const rival = rivalOf(word, use);
  const confidence = use.fits ? confidenceOf(use)?.toFixed(2) ?? "" : "fits no sense well";
  const facts = [
    ["sense", captionOf(shownNode(use.node))],
    use.checked ? ["chosen by", "a person"] : ["confidence", confidence],
    ["other sense", rival ? captionOf(rival) : ""],
    ["substitutes", use.substitutes],
    ["source", sourceOf(use)],
    ["id", use.id],
    ...use.columns,
  ];
  const rows = facts.filter(([, value]) => value).flatMap(([name, value]) => [
    make("dt", {}, name),
    make("dd", {}, make("bdi", {}, value.length > 200 ? `${value.slice(0, 200)}…` : value)),
  ]);
  return make("div", { class: "about" },
    make("p", { dir: directionOf(use) }, excerpt(use, CONTEXT_CHARACTERS, matches)),
    make("dl", { class: "quiet" }, rows));
}

// A summary that opens to the whole context and the use's details, which are built only then.
/** @type {(word: Word, use: Use, summary: HTMLElement, matches?: Span[]) => HTMLDetailsElement} */
export function openable(word, use, summary, matches = []) {
  const details = make("details", {}, summary);
  details.ontoggle = () => {
    if (details.children.length === 1) details.append(aboutUse(word, use, matches));
  };
  return details;
}
