// What both pages need: wording figures, building elements, keeping the keyboard's focus, and saving files.

/** @import { Attributes, Children } from "page/types.js" */

export const POS_NAMES = new Map([["n", "noun"], ["v", "verb"], ["a", "adjective"], ["r", "adverb"]]);

/** @type {<T>(value: T | null | undefined) => T} */
export function required(value) {
  if (value === null || value === undefined) throw new TypeError("The page lacks something that it needs.");
  return value;
}

/** @type {<T extends Element>(id: string, type: new () => T) => T} */
export function byIdOfType(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`The page has no ${type.name} #${id}.`);
  return element;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => byIdOfType(id, HTMLElement);
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// A share is never rounded to none or to all.
/** @type {(share: number) => string} */
export function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 - 1e-6 ? ">99%" : `${Math.round(100 * share)}%`;
}

// `20 uses`, or of a sample `20 of 87 uses`.
/** @type {(lines: number, size: number, options?: { isEstimate?: boolean }) => string} */
export function countedUses(lines, size, { isEstimate = false } = {}) {
  const uses = counted(Math.round(size), "use");
  return lines === Math.round(size) ? uses : `${lines.toLocaleString("en")} of ${isEstimate ? "about " : ""}${uses}`;
}

// A search without the quotation marks around it. A lone apostrophe stays, as in 'tis.
/** @type {(query: string) => string} */
export function unquoted(query) {
  const bare = query.trim().replace(/^["“”„«»「]+|["“”«»」]+$/g, "").replace(/^['‘’‚](.+)['‘’]$/, "$1").trim();
  return bare || query.trim();
}

// Children are added as nodes or as text, and never parsed as HTML.
/** @type {<T extends Element>(element: T, attributes: Attributes, children: Children) => T} */
export function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else element.setAttribute(name, String(value));
  }
  const shown = children.flat().filter((child) => child || child === 0);
  element.append(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Children) => HTMLElementTagNameMap[K]} */
export function make(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @type {<K extends keyof SVGElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Children) => SVGElementTagNameMap[K]} */
export function draw(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// Gives a menu its options, as [value, text] pairs.
/** @type {(select: HTMLSelectElement, options: string[][], value: string) => void} */
export function setOptions(select, options, value) {
  select.replaceChildren(...options.map(([key, text]) => new Option(text, key)));
  select.value = value;
}

/** @type {(control: Element) => boolean} */
const isUsable = (control) => control.isConnected && !control.matches(":disabled") && control.getClientRects().length > 0;

// Redrawing replaces or hides controls. The focus returns to the one with the same `data-focus`, or else to the
// section's heading.
/** @type {(redraw: () => void) => void} */
export function keepingFocus(redraw) {
  const before = document.activeElement ?? document.body;
  const section = before.closest("section") ?? document.querySelector("section:not([hidden])");
  redraw();
  if (before === document.body || isUsable(before)) return;
  const successor = document.querySelector(`[data-focus="${CSS.escape(before.getAttribute("data-focus") ?? "")}"]`);
  const sibling = before.isConnected && before.parentElement?.querySelector("button:enabled");
  const candidates = [successor, sibling, section?.querySelector("[tabindex='-1']")];
  candidates.filter((one) => one instanceof HTMLElement).find(isUsable)?.focus({ preventScroll: true });
}

/** @type {(name: string, type: string, content: string) => void} */
export function saveFile(name, type, content) {
  const address = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
