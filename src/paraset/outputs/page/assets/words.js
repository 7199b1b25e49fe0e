// The page's words. Each is parsed when it is first needed, so that a page of many words opens quickly.

import { loadCorrections } from "page/corrections.js";
import { byId } from "page/dom.js";
import { NO_SENSE } from "page/nodes.js";
/** @import { Word, WordData } from "page/types.js" */

/** @type {string[]} */
export const WORD_NAMES = JSON.parse(byId("names").textContent);
/** @type {Map<string, Word>} */
export const loadedWords = new Map();

// The word as it stands before `loadCorrections` gives it its senses and puts each use in one.
/** @type {(data: WordData) => Word} */
function wordFrom(data) {
  const uncertain = new Set(data.review);
  const uses = data.uses.map((use, index) => Object.assign(use, {
    index,
    count: 1,
    text: use.left + use.target + use.right,
    node: NO_SENSE,
    checked: use.given,
    wasUncertain: uncertain.has(index),
  }));
  return {
    ...data,
    inducedSenses: data.senses,
    senses: [],
    nodes: new Map(),
    inducedSubsenses: [],
    takenIds: new Set(),
    lastNumber: 0,
    uses,
    counted: [...uses, ...data.unlisted.map((some) => ({ ...some, node: NO_SENSE }))],
    edits: [],
    undone: [],
    isUnsaved: false,
    isDownloaded: false,
  };
}

/** @type {(name: string) => Word} */
export function wordNamed(name) {
  let word = loadedWords.get(name);
  if (!word) {
    word = wordFrom(JSON.parse(byId(`word-${WORD_NAMES.indexOf(name)}`).textContent));
    loadCorrections(word);
    loadedWords.set(name, word);
  }
  return word;
}
