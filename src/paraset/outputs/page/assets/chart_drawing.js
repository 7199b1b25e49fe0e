// Drawing a chart as SVG that stands alone: lines for groups that are times, and bars for the others.

import { draw, filled } from "page/dom.js";
/** @import { Chart, ChartPoint } from "page/types.js" */

const CHARACTER_WIDTH = 7;
const LEGEND_ROW = 20;
const PLOT_HEIGHT = 240;
const BAR_HEIGHT = 13;
const LABEL_ROW = 14;
const MOST_LABEL_ROWS = 3;
// Each series has a lane of its own in each group, so that equal values never hide each other.
const WIDEST_LANE = 10;
const NARROWEST_LANE = 5;
const GRID = { stroke: "currentColor", opacity: 0.15 };

/** @type {(numbers: number[]) => number} */
const lastOf = (numbers) => numbers[numbers.length - 1];

/** @type {(x: number, y: number, anchor: string, text: string, room?: number) => SVGElement} */
function chartText(x, y, anchor, text, room = Infinity) {
  const letters = [...text];
  const most = Math.floor(room / CHARACTER_WIDTH);
  const fitted = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
  return draw("text", { x, y, "text-anchor": anchor, fill: "currentColor" }, fitted, fitted !== text && draw("title", {}, text));
}

// Round values from 0 to the highest bound or just past it.
/** @type {(chart: Chart) => number[]} */
function ticksOf(chart) {
  const highs = chart.series.flatMap((series) => series.points.map((point) => point?.high ?? 0));
  const top = highs.reduce((a, b) => Math.max(a, b), 0) || 1;
  const power = 10 ** Math.floor(Math.log10(top / 5));
  const step = power * ([1, 2, 5].find((factor) => 5 * factor * power >= top - 1e-9) ?? 10);
  return Array.from({ length: Math.ceil(top / step - 1e-9) + 1 }, (_, place) => place * step);
}

/** @type {(chart: Chart, width: number) => { legend: SVGElement, top: number }} */
function drawLegend(chart, width) {
  const shapes = [];
  let x = 0;
  let y = 2 * LEGEND_ROW;
  for (const series of chart.series) {
    const room = Math.min(series.caption.length * CHARACTER_WIDTH, width - 30);
    if (x > 0 && x + room + 18 > width) [x, y] = [0, y + LEGEND_ROW];
    shapes.push(
      draw("rect", { x, y: y - 11, width: 12, height: 12, rx: 2, fill: series.colour }),
      chartText(x + 17, y, "start", series.caption, room));
    x += room + 28;
  }
  return { legend: draw("g", { class: "legend" }, shapes), top: y + LEGEND_ROW };
}

/** @type {(point: ChartPoint, ...shapes: SVGElement[]) => SVGElement} */
const linked = (point, ...shapes) => draw("a", { ...point.link, "aria-label": point.title }, draw("title", {}, point.title), shapes);

// The middle of each group's slot, and a slot's width. Years are set to scale if that leaves their slots wide enough.
/** @type {(groups: string[], length: number, narrowest: number) => { middles: number[], slot: number }} */
function timeSlots(groups, length, narrowest) {
  const years = groups.map((group) => (/^\d{1,4}(s|[-–]\d+)?$/.test(group) ? parseInt(group) : NaN));
  const step = Math.min(...years.slice(1).map((year, place) => year - years[place]));
  const scaled = (length * step) / (lastOf(years) - years[0] + step);
  if (step > 0 && scaled >= narrowest) {
    return { middles: years.map((year) => scaled * ((year - years[0]) / step + 0.5)), slot: scaled };
  }
  const slot = Math.max(narrowest, length / groups.length);
  return { middles: groups.map((_, place) => slot * (place + 0.5)), slot };
}

// Broken after spaces and dashes into rows of at most `most` characters, where that can be done.
/** @type {(label: string, most: number) => string[]} */
function labelRows(label, most) {
  /** @type {string[]} */
  const rows = [];
  for (const piece of label.split(/(?<=[\s/–-])/)) {
    if (rows.length && `${rows.at(-1)}${piece}`.trim().length <= most) rows[rows.length - 1] += piece;
    else rows.push(piece);
  }
  return rows;
}

// Labels are never cut. Those that do not fit side by side stand on end, and of very many only some are shown.
/** @type {(groups: string[], xs: number[], slot: number, top: number) => { labels: SVGElement[], height: number }} */
function drawGroupLabels(groups, xs, slot, top) {
  const most = Math.floor(slot / CHARACTER_WIDTH);
  const wrapped = groups.map((group) => labelRows(group, most));
  const rowCount = Math.max(...wrapped.map((rows) => rows.length));
  if (rowCount <= MOST_LABEL_ROWS && wrapped.flat().every((row) => row.trim().length <= most)) {
    const labels = wrapped.map((rows, place) =>
      draw("g", {}, rows.map((row, number) => chartText(xs[place], top + LABEL_ROW * (number + 1), "middle", row))));
    return { labels, height: LABEL_ROW * (rowCount + 1) };
  }
  let lastShown = -Infinity;
  const labels = groups.flatMap((group, place) => {
    if (xs[place] - lastShown < LABEL_ROW) return [];
    lastShown = xs[place];
    return [draw("g", { transform: `translate(${xs[place] + 4} ${top + 4}) rotate(-90)` }, chartText(0, 0, "end", group))];
  });
  return { labels, height: LABEL_ROW + (CHARACTER_WIDTH + 1) * Math.max(...groups.map((group) => group.length)) };
}

/** @type {(chart: Chart, room: number, top: number) => { shapes: SVGElement[], width: number, height: number }} */
function drawLines(chart, room, top) {
  const ticks = ticksOf(chart);
  const left = 14 + CHARACTER_WIDTH * Math.max(...ticks.map((tick) => chart.format(tick).length));
  const bottom = top + PLOT_HEIGHT;
  // One lane stays empty between two groups.
  const lanes = chart.series.length + 1;
  const { middles, slot } = timeSlots(chart.groups, room - left, NARROWEST_LANE * lanes);
  const lane = Math.min(WIDEST_LANE, slot / lanes);
  const xs = middles.map((middle) => left + middle);
  const width = Math.round(lastOf(xs) + slot / 2);
  /** @param {number} value */
  const yOf = (value) => bottom - (PLOT_HEIGHT * value) / lastOf(ticks);
  const shapes = ticks.flatMap((tick) => [
    draw("line", { x1: left, x2: width, y1: yOf(tick), y2: yOf(tick), ...GRID }),
    chartText(left - 6, yOf(tick) + 4, "end", chart.format(tick)),
  ]);
  const { labels, height } = drawGroupLabels(chart.groups, xs, slot, bottom + 4);
  shapes.push(draw("g", { class: "groups" }, labels));
  /** @type {SVGElement[]} */
  const dots = [];
  chart.series.forEach(({ points, colour }, place) => {
    /** @param {number} row */
    const xOf = (row) => xs[row] + lane * (place - (chart.series.length - 1) / 2);
    const known = points.flatMap((point, row) => (point ? [{ ...point, x: xOf(row), y: yOf(point.value) }] : []));
    const path = known.map(({ x, y }) => `${x},${y}`).join(" ");
    shapes.push(draw("polyline", { points: path, fill: "none", stroke: colour, "stroke-width": 2 }));
    for (const point of known) {
      const { x, y, low, high } = point;
      shapes.push(draw("line", { class: "interval", x1: x, x2: x, y1: yOf(low), y2: yOf(high), stroke: colour, opacity: 0.55 }));
      dots.push(linked(point, draw("circle", { cx: x, cy: y, r: 0.45 * lane, fill: colour })));
    }
  });
  return { shapes: [...shapes, ...dots], width, height: bottom + height };
}

/** @type {(chart: Chart, width: number, top: number) => { shapes: SVGElement[], width: number, height: number }} */
function drawBars(chart, width, top) {
  const ticks = ticksOf(chart);
  const groupHeight = BAR_HEIGHT * chart.series.length + 28;
  const bottom = top + 8 + groupHeight * chart.groups.length;
  const left = 26;
  /** @param {number} value */
  const xOf = (value) => left + ((width - left - 25) * value) / lastOf(ticks);
  const shapes = ticks.flatMap((tick) => [
    draw("line", { x1: xOf(tick), x2: xOf(tick), y1: top + 8, y2: bottom, ...GRID }),
    chartText(xOf(tick), top + 2, "middle", chart.format(tick)),
  ]);
  chart.groups.forEach((group, row) => {
    const groupTop = top + 30 + row * groupHeight;
    shapes.push(chartText(0, groupTop - 5, "start", group, width));
    chart.series.forEach(({ points, colour, number }, place) => {
      const point = points[row];
      if (!point) return;
      const y = groupTop + place * BAR_HEIGHT;
      const middle = y + BAR_HEIGHT / 2 - 1;
      shapes.push(linked(point,
        chartText(left - 5, middle + 4, "end", number),
        draw("rect", { x: left, y, width: Math.max(1, xOf(point.value) - left), height: BAR_HEIGHT - 2, fill: colour }),
        draw("line", { class: "interval", x1: xOf(point.low), x2: xOf(point.high), y1: middle, y2: middle, stroke: "currentColor" })));
    });
  });
  return { shapes, width, height: bottom + 4 };
}

/** @type {(chart: Chart, room: number, areTimes: boolean) => SVGElement} */
export function drawChart(chart, room, areTimes) {
  const { legend, top } = drawLegend(chart, room);
  const { shapes, width, height } = (areTimes ? drawLines : drawBars)(chart, room, top);
  const title = filled(chartText(0, 16, "start", chart.title, width), { "font-weight": "bold" }, []);
  const font = { "font-family": "system-ui, sans-serif", "font-size": 12 };
  return draw("svg", { width, height, viewBox: `0 0 ${width} ${height}`, ...font }, title, legend, shapes);
}
