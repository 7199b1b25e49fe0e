// The senses in each group, counted anew after every correction.

import { currentView, goTo, linkToLines } from "page/address.js";
import { drawChart } from "page/chart_drawing.js";
import { byId, byIdOfType, counted, make, percent, required, setOptions } from "page/dom.js";
import { badge } from "page/marks.js";
import { captionOf, colourOf, NO_SENSE, numberOf, senseOf, sizeOf } from "page/nodes.js";
/** @import { ChangeData, ChartPoint, SenseNode, Series, View, Word } from "page/types.js" */

/** @typedef {{ total: number, counts: Map<SenseNode, number> }} Tally */

const measureMenu = byIdOfType("measure", HTMLSelectElement);
const Z_95 = 1.96;
/** @type {Record<string, { text: string, format: (value: number) => string }>} */
const MEASURES = {
  share: { text: "share of the word's uses", format: percent },
  million: { text: "uses per million words", format: (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 }) },
};

/** @type {(word: Word) => ChangeData} */
const changeOf = (word) => required(word.change);

/** @type {(count: number, total: number) => number[]} */
function wilsonInterval(count, total) {
  const centre = (count + Z_95 ** 2 / 2) / (total + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4)) / (total + Z_95 ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

// One tally for each group.
/** @type {(word: Word) => Tally[]} */
function tallyGroups(word) {
  const tallies = new Map(changeOf(word).groups.map((group) => [group, { total: 0, counts: new Map() }]));
  for (const use of word.counted) {
    const tally = required(tallies.get(use.group));
    const sense = senseOf(use.node);
    tally.total += use.count;
    tally.counts.set(sense, (tally.counts.get(sense) ?? 0) + use.count);
  }
  return [...tallies.values()];
}

/** @type {(word: Word) => boolean} */
const haveUsesMoved = (word) => word.counted.some((use) => !`${use.induced}/`.startsWith(`${senseOf(use.node).key}/`));

// Paraset's own intervals allow for a sense that clumps in documents; they hold until a use changes its sense.
/** @type {(word: Word, sense: SenseNode, row: number, tally: Tally, isCorrected: boolean) => number[]} */
function shareInterval(word, sense, row, { total, counts }, isCorrected) {
  const column = changeOf(word).senses.indexOf(sense.key);
  if (isCorrected || column < 0) return wilsonInterval(counts.get(sense) ?? 0, total);
  return [changeOf(word).low[row][column], changeOf(word).high[row][column]];
}

/** @type {(word: Word, sense: SenseNode, row: number, tally: Tally, measure: string, isCorrected: boolean) => ChartPoint | null} */
function chartPoint(word, sense, row, tally, measure, isCorrected) {
  const group = changeOf(word).groups[row];
  const count = tally.counts.get(sense) ?? 0;
  const perUse = changeOf(word).perMillion[row];
  if (measure === "share" ? !tally.total : perUse === null) return null;
  const scale = measure === "share" ? 1 : required(perUse) * tally.total;
  const shares = tally.total ? [count / tally.total, ...shareInterval(word, sense, row, tally, isCorrected)] : [0, 0, 0];
  const [value, low, high] = shares.map((share) => share * scale);
  const { format } = MEASURES[measure];
  const figures = `${format(value)} (${format(low)} to ${format(high)})`;
  const title = `${group}, ${captionOf(sense)}: ${counted(count, "use")}, ${figures}`;
  return { value, low, high, count, figures, title, link: linkToLines(word, { sense: sense.key, group }) };
}

/** @type {(word: Word, tallies: Tally[], series: Series[]) => HTMLElement[]} */
function chartTable(word, tallies, series) {
  /** @param {ChartPoint | null} point */
  const cell = (point) =>
    make("td", {}, point && [make("a", point.link, point.count), make("span", { class: "quiet" }, ` · ${point.figures}`)]);
  const header = [changeOf(word).by, "uses", ...series.map(({ sense }) => badge(sense))].map((name) => make("th", {}, name));
  const rows = changeOf(word).groups.map((group, row) => make("tr", {},
    make("td", {}, group),
    make("td", {}, make("a", linkToLines(word, { group }), tallies[row].total)),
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
  const isCorrected = haveUsesMoved(word);
  const tallies = tallyGroups(word);
  const senses = sizeOf(word, NO_SENSE) ? [...word.senses, NO_SENSE] : word.senses;
  const series = senses.map((sense) => ({
    sense,
    number: numberOf(sense),
    colour: colourOf(sense),
    caption: captionOf(sense),
    points: tallies.map((tally, row) => chartPoint(word, sense, row, tally, measure, isCorrected)),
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
  byId("findings").replaceChildren(...change.findings.map((finding) => make("li", {}, finding)));
  byId("chart").replaceChildren(drawChart(chart, Math.max(280, Math.min(900, byId("chart").clientWidth)), change.areTimes));
  byId("chart-note").textContent = chartNote(word, measure, isCorrected);
  byId("chart-table").replaceChildren(...chartTable(word, tallies, series));
}

measureMenu.onchange = () => goTo({ ...currentView(), measure: measureMenu.value });
