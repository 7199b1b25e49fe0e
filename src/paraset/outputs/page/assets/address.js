// The view (word, filters, search and order) lives in the address, so that it can be bookmarked and Back works.

import { byId } from "page/dom.js";
import { WORD_NAMES, wordNamed } from "page/words.js";
/** @import { Attributes, View, Word } from "page/types.js" */

export const FILTERS = ["sense", "group", "only", "q", "collocate", "use"];
const SETTINGS = ["word", "in", "sort", "measure"];
// Sent to the window after `goTo`, as `popstate` is after Back.
export const VIEW_CHANGED = "viewchanged";

/** @type {() => View} */
export function currentView() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const view = Object.fromEntries([...SETTINGS, ...FILTERS].map((name) => [name, parameters.get(name) ?? ""]));
  if (!WORD_NAMES.includes(view.word)) view.word = WORD_NAMES[0];
  return view;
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
