// The senses and subsenses, set out as in a dictionary.

import { linkToLines } from "page/address.js";
import { askToDefine, askToMerge, askToRename } from "page/dialogs.js";
import { dictionaryWords, isOfDictionary } from "page/dictionary_words.js";
import { byId, counted, countedUses, make, percent, required } from "page/dom.js";
import { badge, colourStyle, excerpt, sourceOf } from "page/marks.js";
import { definitionLine, posName, stabilityLine, subEntries } from "page/meaning.js";
import {
  collocateKey, isIn, linesOf, linkName, NO_SENSE, numberOf, senseOf, shownSubsenses, sizeOf, titleOf,
} from "page/nodes.js";
/** @import { Child, Example, SenseNode, Word } from "page/types.js" */

const EXAMPLES_OF_A_SENSE = 3;
const EXAMPLES_OF_A_SUBSENSE = 2;
const COLLOCATES_A_RELATION = 5;
const MAIN_SUBSENSE_SHARE = 0.7;

// Paraset's examples that are still in the node; if none is, the uses that a person put there.
/** @type {(word: Word, node: SenseNode) => Example[]} */
function examplesOf(word, node) {
  const chosen = [node, ...node.subsenses].flatMap((one) => one.examples);
  const kept = chosen.filter((example, place) =>
    isIn(word.uses[example.use], node) && chosen.findIndex((other) => other.use === example.use) === place);
  if (kept.length) return kept;
  const members = word.uses.filter((use) => isIn(use, node)).sort((a, b) => Number(b.checked) - Number(a.checked));
  return members.slice(0, EXAMPLES_OF_A_SENSE).map((use) => ({ ...use, use: use.index }));
}

/** @type {(word: Word, node: SenseNode) => HTMLElement} */
function exampleList(word, node) {
  const examples = examplesOf(word, node).slice(0, node.parent ? EXAMPLES_OF_A_SUBSENSE : EXAMPLES_OF_A_SENSE);
  const items = examples.map((example) => {
    const use = word.uses[example.use];
    const shortSource = sourceOf(use).replace(/^.+[\\/](?=[^\\/]+[\\/][^\\/]+$)/, "…/");
    const link = make("a", { ...linkToLines(word, { use: use.id }), title: `Source: ${sourceOf(use)}` }, shortSource);
    return make("li", {}, excerpt(example, 170), " ", link);
  });
  const earlier = node.inventoryExamples.map((text) =>
    make("li", {}, make("bdi", {}, text), make("span", { class: "quiet" }, " from the inventory")));
  const empty = make("li", { class: "quiet" }, `No use among ${counted(word.lines, "line")}. Move some here from the concordance.`);
  return make("ul", { class: "examples" }, [items, earlier, [empty]].find((list) => list.length));
}

/** @type {(word: Word, node: SenseNode) => HTMLElement} */
function collocateList(word, node) {
  // A subsense that is nearly all of its sense would only repeat that sense's collocates.
  const isMain = node.parent && sizeOf(word, node) > MAIN_SUBSENSE_SHARE * sizeOf(word, node.parent);
  const repeated = new Set(isMain ? senseOf(node).collocates.map(collocateKey) : []);
  /** @type {Map<string, HTMLElement[]>} */
  const links = new Map();
  for (const collocate of node.collocates.filter((one) => !repeated.has(collocateKey(one)))) {
    const count = collocate.uses.filter((index) => isIn(word.uses[index], node)).length;
    if (!count) continue;
    const attributes = linkToLines(word, { sense: linkName(node), collocate: collocateKey(collocate) });
    if (collocate.score) attributes.title = `Log-likelihood against the word's other uses: ${collocate.score}`;
    const link = make("a", attributes, make("bdi", {}, collocate.text), " ", make("small", {}, count));
    links.set(collocate.relation, [...(links.get(collocate.relation) ?? []), link]);
  }
  const rows = [...links].flatMap(([relation, some]) => [
    make("dt", {}, relation),
    make("dd", {}, some.slice(0, COLLOCATES_A_RELATION)),
  ]);
  return make("dl", { class: "collocates", "aria-label": "Collocates" }, rows);
}

/** @type {(word: Word, node: SenseNode) => HTMLElement} */
function nodeHeading(word, node) {
  const size = sizeOf(word, node);
  const uses = countedUses(linesOf(word, node), size, { isEstimate: true });
  /** @type {(text: string, ask: (word: Word, node: SenseNode) => void) => HTMLElement} */
  const action = (text, ask) => make("button", {
    class: "plain",
    "aria-label": `${text} ${numberOf(node)}`,
    "data-focus": `${text} ${node.key}`,
    onclick: () => ask(word, node),
  }, `${text}…`);
  return make("div", { class: "heading" },
    make(node.parent ? "h3" : "h2", {}, badge(node), " ", make("bdi", {}, titleOf(node))),
    make("a", { class: "size", ...linkToLines(word, { sense: linkName(node) }) }, uses),
    make("span", { class: "quiet" }, percent(size / word.total), !node.isNamed && ` · ${node.name}`),
    make("span", { class: "actions" }, action("Define", askToDefine), action("Rename", askToRename), action("Merge", askToMerge)));
}

/** @type {(word: Word, node: SenseNode) => Child[]} */
function nodeDescription(word, node) {
  const kind = isOfDictionary(node.record) ? "Synonyms:" : "Substitutes:";
  const inTitle = titleOf(node).split(", ");
  const substitutes = node.substitutes.filter((one) => !inTitle.includes(one)).slice(0, 7);
  /** @type {(label: string, text: Child) => HTMLElement} */
  const labelled = (label, text) => make("p", {}, make("span", { class: "quiet" }, label), " ", text);
  return [
    definitionLine(node),
    dictionaryWords(node),
    !node.parent && substitutes.length > 0 && labelled(kind, make("bdi", {}, substitutes.join(", "))),
    stabilityLine(word, node),
  ];
}

/** @type {(word: Word, node: SenseNode) => HTMLElement} */
function nodeBlock(word, node) {
  const subsenses = shownSubsenses(node);
  return make("article", { class: node.parent ? "subsense" : "sense", style: colourStyle(node) },
    nodeHeading(word, node),
    make("div", { class: "evidence" },
      make("div", { class: "meaning" }, nodeDescription(word, node), !subsenses.length && exampleList(word, node)),
      collocateList(word, node)),
    subsenses.map((subsense) => nodeBlock(word, subsense)));
}

/** @type {(word: Word) => (Node | string)[]} */
function entrySummary(word) {
  const subsenses = word.senses.flatMap(shownSubsenses).length;
  const withoutSense = linesOf(word, NO_SENSE);
  const checked = word.uses.filter((use) => use.checked).length;
  /** @type {(Node | string)[]} */
  const parts = [counted(word.senses.length, "sense")];
  if (subsenses) parts.push(` and ${counted(subsenses, "subsense")}`);
  parts.push(` in ${countedUses(word.lines, word.total)}. `);
  if (word.lines < word.total) parts.push("Sizes and shares are estimated from this sample for all the uses. ");
  if (withoutSense) parts.push(make("a", linkToLines(word, { sense: NO_SENSE.key }), `${withoutSense} with no sense`), ". ");
  if (checked) parts.push(make("a", linkToLines(word, { only: "checked" }), `${checked} checked`), ". ");
  if (word.unlisted.length) {
    parts.push(`This page lists and downloads ${counted(word.uses.length, "use")}; assignments.tsv has ${word.lines.toLocaleString("en")}.`);
  }
  return parts;
}

/** @type {(word: Word) => void} */
export function showEntry(word) {
  const [, lemma] = required(word.name.match(/^(.*?)(?:\.[nvar])?$/s));
  byId("headword").replaceChildren(lemma.replaceAll("_", " "), " ", make("small", {}, posName(word)));
  byId("summary").replaceChildren(...entrySummary(word));
  byId("senses").replaceChildren(...subEntries(word).flatMap(({ heading, isPhrase, senses }) => [
    ...(heading ? [make("h2", { class: isPhrase ? "sub-entry phrase" : "sub-entry", dir: "auto" }, heading)] : []),
    ...senses.map((sense) => nodeBlock(word, sense)),
  ]));
}
