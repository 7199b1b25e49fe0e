// The uncertain uses, each with its likely senses one click away.

import { currentWord, linkToLines } from "page/address.js";
import { correct } from "page/corrections.js";
import { askToMove } from "page/dialogs.js";
import { byId, counted, make, percent } from "page/dom.js";
import { badge, excerpt, openable } from "page/marks.js";
import { candidatesOf, captionOf, isUncertain, NO_SENSE, titleOf } from "page/nodes.js";
/** @import { Edit, Use, Word } from "page/types.js" */

const REVIEW_STEP = 5;
let reviewShown = REVIEW_STEP;

// The focus is keyed by place in the list, so that it passes to the next use when this one is settled.
/** @type {(word: Word, use: Use, place: number) => HTMLElement} */
function reviewItem(word, use, place) {
  const candidates = [...new Set([...candidatesOf(word, use), ...(use.fits ? [] : [NO_SENSE])])];
  const buttons = candidates.map((sense, rank) => {
    /** @type {Edit} */
    const edit = { kind: "move", uses: [use.index], to: sense.key, summary: `Put 1 use in ${captionOf(sense)}` };
    const attributes = { "data-focus": `review ${place} ${rank}`, onclick: () => correct(word, edit) };
    return make("button", attributes, badge(sense), " ", make("bdi", {}, titleOf(sense)));
  });
  const other = make("button", { "data-focus": `review ${place} other`, onclick: () => askToMove(word, [use]) }, "Other…");
  const reason = use.fits ? percent(use.confidence) : "fits no sense well";
  return make("li", {},
    openable(word, use, make("summary", {}, excerpt(use, 80))),
    make("div", { class: "controls" }, buttons, other, make("span", { class: "quiet" }, reason)));
}

/** @type {(word: Word) => void} */
export function showReview(word) {
  const waiting = word.review.map((index) => word.uses[index]).filter((use) => isUncertain(word, use));
  const link = make("a", linkToLines(word, { only: "uncertain" }), counted(waiting.length, "uncertain use"));
  const summary = waiting.length ? [link, ", the most useful first. Choose the sense of each."] : ["No use is uncertain."];
  byId("review-summary").replaceChildren(...summary);
  byId("uncertain").replaceChildren(...waiting.slice(0, reviewShown).map((use, place) => reviewItem(word, use, place)));
  byId("review-more").hidden = waiting.length <= reviewShown;
}

export function resetReview() {
  reviewShown = REVIEW_STEP;
}

// The next use takes a settled one's place at once, so the second click of a double click would settle that too.
byId("uncertain").addEventListener("click", (event) => {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.stopPropagation();
}, { capture: true });

byId("review-more").onclick = () => {
  const firstNew = reviewShown;
  reviewShown *= 2;
  showReview(currentWord());
  byId("uncertain").children[firstNew].querySelector("summary")?.focus();
};
