// Draws a chart with Observable Plot. Series differ in dashes and shapes as well as colour.

/** @import {Chart, Series} from "../shared/types.js" */
import { dot, line, plot, rectY, ruleX, ruleY, text } from "@observablehq/plot";
import { button, element } from "../shared/dom.js";
import { placesOf, readingOf, valuesAt } from "./chart-values.js";
import { BACKDROP_OPACITY, DASHES } from "./series-styles.js";

const SYMBOLS = /** @type {const} */ (["circle", "square", "triangle", "diamond"]);
const SYMBOL_TEXT = ["●", "■", "▲", "◆"];
const HALO = { fill: "currentColor", stroke: "var(--surface)", strokeWidth: 4 };
const MOST_MARKED_POINTS = 60;
// Text scaled down from a wide chart is unreadable on a phone, so the styles pick one of two.
const SIZES = { wide: { width: 640, height: 270 }, narrow: { width: 310, height: 220 } };

const READINGS = { exactly: "Exactly", at_least: "At least", at_most: "At most" };

/**
 * @param {Chart} chart
 * @param {string} [asked] How to read it, if it is a distribution.
 */
export function drawChart(chart, asked) {
  const reading = readingOf(chart, asked);
  const shown = { ...chart, series: chart.readings?.[reading] ?? chart.series };
  const choices = Object.entries(READINGS).map(([name, label]) =>
    button("read", label, { "data-reading": name, "aria-pressed": `${name === reading}` }),
  );
  const keys = `${chart.title}. The left and right arrow keys give its values.`;
  return element(
    /** @type {"div"} */ ("card-chart"),
    { class: "chart", "data-chart": JSON.stringify(chart), "data-reading": reading },
    element(
      "div",
      { class: "chart__head" },
      element("p", { class: "chart__title" }, chart.title),
      chart.readings &&
        element("div", { class: "readings", role: "group", "aria-label": "Read as" }, ...choices),
    ),
    shown.series.length > 1 && element("p", { class: "legend" }, ...shown.series.map(legendEntry)),
    element(
      "div",
      { class: "chart__area", tabindex: 0, role: "group", "aria-label": keys },
      ...Object.entries(SIZES).map(([name, size]) => drawPlot(shown, name, size)),
    ),
    ...drawValues(chart),
  );
}

/** @param {Chart} chart */
function drawValues(chart) {
  const line = element("p", { class: "chart__values", role: "status" });
  if (typeof chart.slider !== "number") return [line];
  const xs = placesOf(chart.series);
  line.append(valuesAt(chart, chart.series, chart.slider));
  const range = { type: "range", min: xs[0], max: xs.at(-1), value: chart.slider };
  return [element("input", { ...range, class: "chart__slider", "aria-label": chart.x }), line];
}

/**
 * @param {Series} series
 * @param {number} index
 */
function legendEntry({ name, mark }, index) {
  const style = `color: var(--series-${index})`;
  const key = mark === "bars" ? "▮" : mark === "backdrop" ? "▯" : SYMBOL_TEXT[index];
  const dashes = mark === "line" ? ` legend__key--line-${index}` : "";
  const attributes = { class: `legend__key${dashes}`, style, "aria-hidden": "true" };
  return element("span", {}, element("span", attributes, key), name);
}

/**
 * @param {Chart} chart
 * @param {string} sizeName
 * @param {{width: number, height: number}} size
 */
function drawPlot(chart, sizeName, size) {
  const xs = placesOf(chart.series);
  const span = Math.max(...xs) - Math.min(...xs);
  const fromZero = chart.scale !== "linear" || chart.series.some(({ mark }) => mark === "bars");
  const mostTicks = Math.floor(size.width / (Math.max(...xs) < 1000 ? 60 : 90));
  const svg = plot({
    document,
    ...size,
    className: "plot",
    marginLeft: 48,
    marginTop: 28,
    marginBottom: 40,
    x: {
      label: chart.x,
      labelAnchor: "center",
      labelArrow: "none",
      ticks: span <= mostTicks ? xs : mostTicks,
      tickFormat: (x) => (Number.isInteger(x) ? withMinus(x.toLocaleString("en")) : ""),
      inset: 6,
    },
    y: {
      label: chart.y,
      labelArrow: "none",
      grid: true,
      zero: fromZero,
      nice: true,
      ticks: 5,
      tickFormat: (y) => withMinus(TICK_FORMATS[chart.scale](y)),
    },
    marks: [
      ...seriesMarks(chart),
      ...levelMarks(chart.level),
      ...(chart.marks ?? []).flatMap((mark, index) => placeMarks(mark, index, Math.max(...xs) / 2)),
      fromZero ? ruleY([0]) : null,
    ],
  });
  // To a screen reader the chart is one picture; its numbers are in the table beside it.
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.querySelector("style")?.remove();
  svg.setAttribute("class", `plot plot--${sizeName}`);
  const across = (/** @type {number} */ x) => svg.scale("x")?.apply(x) / size.width;
  svg.setAttribute("data-across", JSON.stringify([across(0), across(1) - across(0)]));
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `${chart.title}. Its table gives the numbers.`);
  return svg;
}

/** @type {Record<Chart["scale"], (y: number) => string>} */
const TICK_FORMATS = {
  percent: (y) => `${Number((100 * y).toPrecision(3))}%`,
  linear: (y) => y.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 }),
  log: (y) => (Number.isInteger(y) ? `10${superscript(y)}` : ""),
};

/** @param {string} number */
const withMinus = (number) => number.replace(/^-/, "−");

/** @param {number} exponent */
const superscript = (exponent) => `${exponent}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);

/** @param {Chart} chart */
function seriesMarks({ series, step }) {
  const backed = series.some(({ mark }) => mark === "backdrop");
  const marks = series.map((each, index) => marksFor(each, index, step, backed));
  // A backdrop comes after its bars in the legend, but must be painted before them.
  return (backed ? marks.reverse() : marks).flat();
}

/**
 * @param {Series} series
 * @param {number} index
 * @param {number | undefined} step The distance between bars, if a sample may leave gaps.
 * @param {boolean} backed Whether bars must leave room for a backdrop to show.
 */
function marksFor({ mark, points }, index, step, backed) {
  const colour = `var(--series-${index})`;
  if (mark === "bars" || mark === "backdrop") {
    const gaps = points.slice(1).map(([x], i) => x - points[i][0]);
    const room = step ?? (gaps.length > 1 ? Math.min(...gaps) : 1);
    const half = room * (backed && mark === "bars" ? 0.26 : 0.42);
    const sides = { x1: ([x = 0]) => x - half, x2: ([x = 0]) => x + half };
    const pale = mark === "backdrop" ? { fillOpacity: BACKDROP_OPACITY, stroke: colour } : {};
    return [rectY(points, { ...sides, y: "1", fill: colour, ...pale })];
  }
  const dots = dot(points, { fill: colour, symbol: SYMBOLS[index], r: mark === "dots" ? 4 : 2.6 });
  if (mark === "dots") return [dots];
  const path = line(points, { stroke: colour, strokeWidth: 1.8, strokeDasharray: DASHES[index] });
  return points.length <= MOST_MARKED_POINTS ? [path, dots] : [path];
}

/** @param {Chart["level"]} level */
function levelMarks(level) {
  if (!level) return [];
  const [y, label] = level;
  return [
    ruleY([y], { strokeDasharray: "3 3", strokeOpacity: 0.7 }),
    text([label], { y, frameAnchor: "right", dy: 16, ...HALO }),
  ];
}

/**
 * @param {[number, string]} mark
 * @param {number} index
 * @param {number} middle
 */
function placeMarks([x, label], index, middle) {
  const side = x > middle ? -1 : 1;
  const textAnchor = side > 0 ? "start" : "end";
  return [
    ruleX([x], { strokeDasharray: "3 3", strokeOpacity: 0.7 }),
    text([label], { x, frameAnchor: "top", textAnchor, dx: 4 * side, dy: 16 * index, ...HALO }),
  ];
}
