// The senses in each group, counted anew after every correction.

import { currentView, goTo, linkToLines } from "page/address.js";
import { drawChart } from "page/chart_drawing.js";
import { byId, byIdOfType, countedUses, make, percent, required, setOptions } from "page/dom.js";
import { badge } from "page/marks.js";
import {
  captionOf, colourOf, currentNode, hasMoved, isIn, linkName, NO_SENSE, numberOf, shownNode, sizeOf, titleOf,
} from "page/nodes.js";
/** @import { ChangeData, ChartPoint, CountedUses, SenseNode, Series, View, Word } from "page/types.js" */

const measureMenu = byIdOfType("measure", HTMLSelectElement);
const Z_95 = 1.96;
/** @type {Record<string, { text: string, format: (value: number) => string }>} */
const MEASURES = {
  share: { text: "share of the word's uses", format: percent },
  million: { text: "uses per million words", format: (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 }) },
};

/** @type {(word: Word) => ChangeData} */
const changeOf = (word) => required(word.change);

/** @type {(share: number, lines: number) => number[]} */
function wilsonInterval(share, lines) {
  const centre = (share * lines + Z_95 ** 2 / 2) / (lines + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt(lines * share * (1 - share) + Z_95 ** 2 / 4)) / (lines + Z_95 ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

// The uses of each group.
/** @type {(word: Word) => CountedUses[][]} */
function usesByGroup(word) {
  /** @type {Map<string, CountedUses[]>} */
  const byGroup = new Map(changeOf(word).groups.map((group) => [group, []]));
  for (const use of word.counted) required(byGroup.get(use.group)).push(use);
  return [...byGroup.values()];
}

/** @type {(uses: CountedUses[], figure: "count" | "weight") => number} */
const sumOf = (uses, figure) => uses.reduce((sum, use) => sum + use[figure], 0);

// A finding calls its sense as the page does now, and says where a merger has put it.
/** @type {(word: Word, finding: ChangeData["findings"][number]) => HTMLElement} */
function findingItem(word, { sense, text }) {
  if (!sense) return make("li", {}, text);
  const found = required(word.nodes.get(sense));
  const present = shownNode(required(currentNode(word, sense)));
  const link = make("a", linkToLines(word, { sense: linkName(present) }), make("bdi", {}, captionOf(present)));
  if (present === found) return make("li", {}, link, ` ${text}`);
  return make("li", {}, make("bdi", {}, titleOf(found)), " (now merged into ", link, `) ${text}`);
}

// Paraset's own intervals allow for a sense that clumps in documents; they hold until a use changes its sense.
/** @type {(word: Word, sense: SenseNode, row: number, uses: CountedUses[], isCorrected: boolean) => number[]} */
function shareWithInterval(word, sense, row, uses, isCorrected) {
  if (!uses.length) return [0, 0, 0];
  const { senses, low, high } = changeOf(word);
  const total = sumOf(uses, "weight");
  const share = Math.min(1, sumOf(uses.filter((use) => isIn(use, sense)), "weight") / total);
  const column = senses.indexOf(sense.key);
  if (!isCorrected && column >= 0) return [share, low[row][column], high[row][column]];
  // Unequal weights are worth fewer uses.
  return [share, ...wilsonInterval(share, total ** 2 / uses.reduce((sum, use) => sum + use.weight ** 2 / use.count, 0))];
}

/** @type {(word: Word, sense: SenseNode, row: number, uses: CountedUses[], measure: string, isCorrected: boolean) => ChartPoint | null} */
function chartPoint(word, sense, row, uses, measure, isCorrected) {
  const { groups, totals, perMillion } = changeOf(word);
  const scale = measure === "share" ? 1 : perMillion[row];
  // Without a line, the only figure that is known is the frequency of a word that does not occur.
  if (scale === null || (!uses.length && scale > 0)) return null;
  const shares = shareWithInterval(word, sense, row, uses, isCorrected);
  const [value, low, high] = shares.map((share) => share * scale);
  const { format } = MEASURES[measure];
  const lines = sumOf(uses.filter((use) => isIn(use, sense)), "count");
  const size = countedUses(lines, shares[0] * totals[row], { isEstimate: true });
  const figures = `${format(value)} (${format(low)} to ${format(high)})`;
  const title = `${groups[row]}, ${captionOf(sense)}: ${size}, ${figures}`;
  return { value, low, high, size, figures, title, link: linkToLines(word, { sense: linkName(sense), group: groups[row] }) };
}

/** @type {(word: Word, byGroup: CountedUses[][], series: Series[]) => HTMLElement[]} */
function chartTable(word, byGroup, series) {
  /** @param {ChartPoint | null} point */
  const cell = (point) =>
    make("td", {}, point && [make("a", point.link, point.size), make("span", { class: "quiet" }, ` · ${point.figures}`)]);
  const header = [changeOf(word).by, "all", ...series.map(({ sense }) => badge(sense))].map((name) => make("th", {}, name));
  const rows = changeOf(word).groups.map((group, row) => make("tr", {},
    make("td", {}, group),
    make("td", {}, make("a", linkToLines(word, { group }), countedUses(sumOf(byGroup[row], "count"), changeOf(word).totals[row]))),
    series.map(({ points }) => cell(points[row]))));
  return [make("tr", {}, header), ...rows];
}

/** @type {(word: Word, measure: string, isCorrected: boolean) => string} */
function chartNote(word, measure, isCorrected) {
  const scaled = measure === "million" ? ", times the word's frequency in the group" : "";
  const corrected = isCorrected ? " The chart follows your corrections; the findings above it were measured before them." : "";
  const mark = changeOf(word).areTimes ? "point" : "bar";
  return `A thin line is the 95% interval of a share${scaled}. Each ${mark} leads to its lines.${corrected}`;
}

/** @type {(word: Word, view: View) => void} */
export function showChart(word, view) {
  const { change } = word;
  byId("chart-section").hidden = byId("to-chart").hidden = !change;
  if (!change) return;
  const measures = change.perMillion.some((value) => value !== null) ? ["share", "million"] : ["share"];
  const measure = measures.includes(view.measure) ? view.measure : "share";
  const isCorrected = word.counted.some(hasMoved);
  const byGroup = usesByGroup(word);
  const senses = [...word.senses, NO_SENSE].filter((sense) => sizeOf(word, sense) > 0);
  const series = senses.map((sense) => ({
    sense,
    number: numberOf(sense),
    colour: colourOf(sense),
    caption: captionOf(sense),
    points: byGroup.map((uses, row) => chartPoint(word, sense, row, uses, measure, isCorrected)),
  }));
  // Uses without a time, which come last, have no place on its axis.
  const groups = change.groups.filter((group) => !change.areTimes || group !== change.noGroup);
  const chart = {
    groups,
    series: series.map((one) => ({ ...one, points: one.points.slice(0, groups.length) })),
    title: `${word.name} by ${change.by}: ${MEASURES[measure].text}`,
    format: MEASURES[measure].format,
  };
  setOptions(measureMenu, measures.map((name) => [name, MEASURES[name].text]), measure);
  byId("measure-field").hidden = measures.length === 1;
  byId("chart-title").textContent = `By ${change.by}`;
  byId("findings").replaceChildren(...change.findings.map((finding) => findingItem(word, finding)));
  byId("chart").replaceChildren(drawChart(chart, Math.max(280, Math.min(900, byId("chart").clientWidth)), change.areTimes));
  byId("chart-note").textContent = chartNote(word, measure, isCorrected);
  byId("chart-table").replaceChildren(...chartTable(word, byGroup, series));
}

measureMenu.onchange = () => goTo({ ...currentView(), measure: measureMenu.value });
