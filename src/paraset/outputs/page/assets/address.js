// The view (word, filters, search and order) lives in the address, so that it can be bookmarked and Back works.

import { byId } from "page/dom.js";
import { nodeNamed } from "page/nodes.js";
import { WORD_NAMES, wordNamed } from "page/words.js";
/** @import { Attributes, View, Word } from "page/types.js" */

export const FILTERS = ["sense", "group", "only", "q", "collocate", "use"];
const SETTINGS = ["word", "in", "sort", "measure"];
// Sent to the window after `goTo`, as `popstate` is after Back.
export const VIEW_CHANGED = "viewchanged";

/** @type {() => View} */
function viewAsWritten() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries([...SETTINGS, ...FILTERS].map((name) => [name, parameters.get(name) ?? ""]));
}

// `Bank` means `bank.n` if the page has no other. Without a word, a sense such as `bank.n.2` tells its own.
/** @type {(view: View) => string | undefined} */
function wordMeant({ word, sense }) {
  if (WORD_NAMES.includes(word)) return word;
  if (!word) {
    const owners = WORD_NAMES.filter((name) => sense.startsWith(`${name}.`));
    return owners.sort((a, b) => b.length - a.length)[0] ?? WORD_NAMES[0];
  }
  /** @param {string} text */
  const folded = (text) => text.normalize("NFC").toLowerCase().replaceAll("_", " ");
  const alike = WORD_NAMES.filter((name) => [name, name.replace(/\.[nvar]$/, "")].map(folded).includes(folded(word)));
  return alike.length === 1 ? alike[0] : undefined;
}

// The filters of a word that the page lacks are not applied to another.
/** @type {() => View} */
export function currentView() {
  const view = viewAsWritten();
  const word = wordMeant(view);
  return word ? { ...view, word } : { ...withoutFilters(view), word: WORD_NAMES[0] };
}

// What the address asks for and the page does not have. Empty if there is nothing such.
/** @type {() => string} */
export function addressFault() {
  const view = viewAsWritten();
  if (!wordMeant(view)) return `This page has no word “${view.word}”, and shows ${WORD_NAMES[0]} instead.`;
  const word = currentWord();
  if (view.sense && !nodeNamed(word, view.sense)) return `${word.name} has no sense “${view.sense}” on this page.`;
  if (view.group && !word.change?.groups.includes(view.group)) return `This page has no group “${view.group}”.`;
  if (view.use && !word.uses.some((use) => use.id === view.use)) return `This page does not list the use “${view.use}”.`;
  return "";
}

export const currentWord = () => wordNamed(currentView().word);
/** @type {(view: View) => string} */
export const addressOf = (view) => `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;

/** @type {(view: View) => View} */
export function withoutFilters(view) {
  return { ...view, ...Object.fromEntries(FILTERS.map((name) => [name, ""])) };
}

/** @type {(view: View, options?: { replace?: boolean }) => void} */
export function goTo(view, { replace = false } = {}) {
  if (addressOf(view) !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", addressOf(view));
  dispatchEvent(new Event(VIEW_CHANGED));
}

/** @type {(id: string) => void} */
export function goToSection(id) {
  byId(id).scrollIntoView();
  const heading = byId(id).querySelector("[tabindex='-1']");
  if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
}

// The attributes of a link to the lines that `filters` alone select: earlier filters are dropped.
/** @type {(word: Word, filters: View) => Attributes} */
export function linkToLines(word, filters) {
  return {
    href: addressOf({ word: word.name, ...filters }),
    onclick: (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      goTo({ ...withoutFilters(currentView()), ...filters });
      goToSection("concordance");
    },
  };
}
