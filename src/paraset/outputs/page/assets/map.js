// The map of the uses. Pointing at a dot shows its line, and a click holds it.

import { currentWord, linkToLines } from "page/address.js";
import { askToMove } from "page/dialogs.js";
import { byId, byIdOfType, draw, filled, make, required } from "page/dom.js";
import { badge, excerpt, sourceOf } from "page/marks.js";
import { colourOf, GOLDEN_ANGLE, isIn, shownNode, titleOf } from "page/nodes.js";
/** @import { Use, Word } from "page/types.js" */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { width: number }} Box
 */

const map = byIdOfType("map", SVGSVGElement);
const MAP_WIDTH = 100;
const MAP_HEIGHT = 70;
const LABEL_HEIGHT = 4;
const POINTING_DISTANCE = 4;
const MOST_TURNS = 10_000;
/** @type {Use | null} */
let heldUse = null;
/** @type {Map<Use, Point>} */
let drawnPoints = new Map();

/** @type {(word: Word) => Use[]} */
const placedUses = (word) => word.uses.filter((use) => use.place);
/** @type {(use: Use) => Point} */
const pointOf = (use) => required(drawnPoints.get(use));
/** @type {(a: Point, b: Point) => number} */
const distanceBetween = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(values: number[]) => number} */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// Uses that share a place are set around it like a sunflower's seeds, so that each can be seen and pointed at.
/** @type {(placed: Use[], radius: number) => Map<Use, Point>} */
function spreadPoints(placed, radius) {
  /** @type {Map<string, number>} */
  const nextTurn = new Map();
  /** @type {Point[]} */
  const taken = [];
  /** @param {Point} point */
  const isFree = (point) =>
    point.x >= 0 && point.x <= MAP_WIDTH && point.y >= 0 && point.y <= MAP_HEIGHT &&
    taken.every(({ x, y }) => (x - point.x) ** 2 + (y - point.y) ** 2 >= radius ** 2);
  for (const use of placed) {
    const [x, y] = [MAP_WIDTH * required(use.place)[0], MAP_HEIGHT * required(use.place)[1]];
    const spot = `${x.toFixed(1)} ${y.toFixed(1)}`;
    let turn = nextTurn.get(spot) ?? 0;
    let point;
    do {
      const angle = (turn * GOLDEN_ANGLE * Math.PI) / 180;
      point = { x: x + radius * Math.sqrt(turn) * Math.cos(angle), y: y + radius * Math.sqrt(turn) * Math.sin(angle) };
      turn += 1;
    } while (!isFree(point) && turn < MOST_TURNS);
    nextTurn.set(spot, turn);
    taken.push(point);
  }
  return new Map(placed.map((use, place) => [use, taken[place]]));
}

// The free box that is nearest to `centre`, straight above or below it.
/** @type {(centre: Point, width: number, taken: Box[]) => Box | null} */
function freeBox(centre, width, taken) {
  const x = Math.max(-2, Math.min(MAP_WIDTH + 2 - width, centre.x - width / 2));
  /** @param {number} y */
  const isFree = (y) =>
    taken.every((box) => Math.abs(box.y - y) >= LABEL_HEIGHT - 0.01 || x > box.x + box.width || box.x > x + width);
  for (let distance = 0; distance <= MAP_HEIGHT; distance += LABEL_HEIGHT / 4) {
    const y = [centre.y - distance, centre.y + distance].find((one) => one >= 0 && one <= MAP_HEIGHT + 2 && isFree(one));
    if (y !== undefined) return { x, y, width };
  }
  return null;
}

// The dot nearest to the median, since the median itself may lie between two clouds.
/** @type {(points: Point[]) => Point} */
function centralPoint(points) {
  const middle = { x: median(points.map(({ x }) => x)), y: median(points.map(({ y }) => y)) };
  return points.reduce((best, point) => (distanceBetween(point, middle) < distanceBetween(best, middle) ? point : best));
}

/** @type {(word: Word, placed: Use[]) => void} */
function addMapLabels(word, placed) {
  /** @type {Box[]} */
  const taken = [];
  for (const sense of word.senses) {
    const points = placed.filter((use) => isIn(use, sense)).map(pointOf);
    if (!points.length) continue;
    const label = draw("text", {}, `${sense.number} ${titleOf(sense).split(", ")[0].slice(0, 20)}`);
    map.append(label);
    const { x, y } = centralPoint(points);
    const box = freeBox({ x, y: y - 2 }, label.getComputedTextLength() + 1, taken);
    if (box) {
      filled(label, { x: box.x, y: box.y }, []);
      taken.push(box);
    } else {
      label.remove();
    }
  }
}

/** @type {(word: Word, use: Use | null) => void} */
function showPointed(word, use) {
  map.querySelector(".ring")?.remove();
  if (!use) {
    const hint = "Similar uses lie close together. Point at one to read it, and click to hold it.";
    byId("pointed").replaceChildren(make("p", { class: "quiet" }, hint));
    return;
  }
  const { x, y } = pointOf(use);
  map.append(draw("circle", { class: "ring", cx: x, cy: y, r: 2 }));
  byId("pointed").replaceChildren(
    make("p", {}, badge(shownNode(use.node)), " ", excerpt(use, 80)),
    make("p", { class: "source quiet" }, make("bdi", {}, [use.group, sourceOf(use)].filter(Boolean).join(" · "))),
    make("div", { class: "controls" },
      make("a", linkToLines(word, { use: use.id }), "Show in the concordance"),
      make("button", { class: "plain", "data-focus": "map move", onclick: () => askToMove(word, [use]) }, "Move…")));
}

/** @type {(word: Word) => void} */
export function showMap(word) {
  const placed = placedUses(word);
  const radius = placed.length > 300 ? 0.7 : 1.1;
  if (!drawnPoints.has(placed[0])) drawnPoints = spreadPoints(placed, radius);
  byId("map-section").hidden = !placed.length;
  map.replaceChildren(...placed.map((use) => {
    const { x, y } = pointOf(use);
    return draw("circle", { class: "dot", cx: x, cy: y, r: radius, fill: colourOf(use.node) });
  }));
  addMapLabels(word, placed);
  if (heldUse && !placed.includes(heldUse)) heldUse = null;
  showPointed(word, heldUse);
}

// The nearest dot, so that a finger need not hit it.
/** @type {(word: Word, event: MouseEvent) => Use | null} */
function useAt(word, event) {
  const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM()?.inverse());
  /** @param {Use} use */
  const distance = (use) => distanceBetween(pointOf(use), pointer);
  const nearest = placedUses(word).reduce((best, use) => (distance(use) < distance(best) ? use : best));
  return distance(nearest) <= POINTING_DISTANCE ? nearest : null;
}

map.addEventListener("mousemove", (event) => {
  if (!heldUse) showPointed(currentWord(), useAt(currentWord(), event));
});

map.addEventListener("click", (event) => {
  const use = useAt(currentWord(), event);
  heldUse = use === heldUse ? null : use;
  showPointed(currentWord(), heldUse);
});

map.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const inOrder = placedUses(currentWord()).sort((a, b) => pointOf(a).x - pointOf(b).x);
  const held = heldUse ? inOrder.indexOf(heldUse) : -1;
  heldUse = inOrder.at((held + step) % inOrder.length) ?? null;
  showPointed(currentWord(), heldUse);
});
