// Drawing a chart as SVG that stands alone: lines for groups that are times, and bars for the others.

import { draw, filled } from "page/dom.js";
/** @import { Chart, ChartPoint } from "page/types.js" */

const CHARACTER_WIDTH = 7;
const LEGEND_ROW = 20;
const PLOT_HEIGHT = 240;
const BAR_HEIGHT = 13;
const GRID = { stroke: "currentColor", opacity: 0.15 };

/** @type {(numbers: number[]) => number} */
const lastOf = (numbers) => numbers[numbers.length - 1];

/** @type {(x: number, y: number, anchor: string, text: string, room?: number) => SVGElement} */
function chartText(x, y, anchor, text, room = Infinity) {
  const letters = [...text];
  const most = Math.floor(room / CHARACTER_WIDTH);
  const fitted = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
  return draw("text", { x, y, "text-anchor": anchor, fill: "currentColor" }, fitted);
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

// From 0 to 1: by their numbers if the groups are rising numbers such as years, and else evenly.
/** @type {(groups: string[]) => number[]} */
function timePlaces(groups) {
  const numbers = groups.map((group) => parseFloat(group));
  const areRising = numbers.every((number, place) => place === 0 || number > numbers[place - 1]);
  const values = areRising && groups.length > 1 ? numbers : groups.map((_, place) => place);
  return values.map((value) => (values.length > 1 ? (value - values[0]) / (lastOf(values) - values[0]) : 0.5));
}

/** @type {(chart: Chart, width: number, top: number) => { shapes: SVGElement[], height: number }} */
function drawLines(chart, width, top) {
  const ticks = ticksOf(chart);
  const left = 14 + CHARACTER_WIDTH * Math.max(...ticks.map((tick) => chart.format(tick).length));
  const bottom = top + PLOT_HEIGHT;
  const xs = timePlaces(chart.groups).map((place) => left + 25 + place * (width - left - 60));
  /** @param {number} value */
  const yOf = (value) => bottom - (PLOT_HEIGHT * value) / lastOf(ticks);
  const shapes = ticks.flatMap((tick) => [
    draw("line", { x1: left, x2: width, y1: yOf(tick), y2: yOf(tick), ...GRID }),
    chartText(left - 6, yOf(tick) + 4, "end", chart.format(tick)),
  ]);
  const labelRoom = CHARACTER_WIDTH * Math.min(10, Math.max(...chart.groups.map((group) => group.length)));
  let lastLabel = -Infinity;
  chart.groups.forEach((group, row) => {
    if (xs[row] - lastLabel < labelRoom + 8) return;
    shapes.push(chartText(xs[row], bottom + 18, "middle", group, labelRoom));
    lastLabel = xs[row];
  });
  // Each series is shifted a little, so that the intervals do not hide each other.
  const shift = Math.min(4, (0.4 * (width - left)) / chart.groups.length / chart.series.length);
  /** @type {SVGElement[]} */
  const dots = [];
  chart.series.forEach(({ points, colour }, place) => {
    /** @param {number} row */
    const xOf = (row) => xs[row] + shift * (place - (chart.series.length - 1) / 2);
    const known = points.flatMap((point, row) => (point ? [{ ...point, x: xOf(row), y: yOf(point.value) }] : []));
    const path = known.map(({ x, y }) => `${x},${y}`).join(" ");
    shapes.push(draw("polyline", { points: path, fill: "none", stroke: colour, "stroke-width": 2 }));
    for (const point of known) {
      const { x, y, low, high } = point;
      shapes.push(draw("line", { class: "interval", x1: x, x2: x, y1: yOf(low), y2: yOf(high), stroke: colour, opacity: 0.55 }));
      dots.push(linked(point, draw("circle", { cx: x, cy: y, r: chart.groups.length > 40 ? 2.5 : 4.5, fill: colour })));
    }
  });
  return { shapes: [...shapes, ...dots], height: bottom + 28 };
}

/** @type {(chart: Chart, width: number, top: number) => { shapes: SVGElement[], height: number }} */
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
  return { shapes, height: bottom + 4 };
}

/** @type {(chart: Chart, width: number, areTimes: boolean) => SVGElement} */
export function drawChart(chart, width, areTimes) {
  const { legend, top } = drawLegend(chart, width);
  const { shapes, height } = (areTimes ? drawLines : drawBars)(chart, width, top);
  const title = filled(chartText(0, 16, "start", chart.title, width), { "font-weight": "bold" }, []);
  const font = { "font-family": "system-ui, sans-serif", "font-size": 12 };
  return draw("svg", { width, height, viewBox: `0 0 ${width} ${height}`, ...font }, title, legend, shapes);
}
