// Inclusion–exclusion, stopped after each term, and how often it then counts each kind of deal.

import { capital } from "../../shared/wording.js";
import { choice, label, pick, picture, SMALL, stepper, svg } from "../parts.js";

/** @typedef {{exact: number, sums: number[], counted: number[][]}} Sums For one number of ties. */
/** @typedef {{ties: number, last: number}} State */

const [LEFT, COLUMN, RIGHT] = [62, 28, 314];
const [TOP, BOTTOM, STRIP] = [26, 210, 256];
const EVENTS = ["no tie", "one tie", "two ties"];

/** @param {number} column */
const across = (column) => LEFT + COLUMN * (column + 0.5);
/** @param {number} value */
const signed = (value, decimals = 0) => value.toFixed(decimals).replace("-", "−");
/** @param {number} last */
const colour = (last) => `var(--series-${last % 2})`;

export const start = () => ({ ties: 0, last: 3 });

/**
 * @param {Sums[]} data
 * @param {{ties: number}} state
 */
export const choices = (data, { ties }) => ({
  ties: [...data.keys()],
  last: [...data[ties].counted.keys()],
});

/**
 * @param {Sums[]} data
 * @param {State} state
 */
export function draw(data, { ties, last }) {
  const { exact, sums, counted } = data[ties];
  const [low, high] = sums.slice(last, last + 2).sort((a, b) => a - b);
  const reading =
    `Stopping at J = ${last} gives ${signed(sums[last], 4)}, which is too ` +
    `${last % 2 ? "little" : "much"}. With the next sum, it traps the chance of ${EVENTS[ties]} ` +
    `between ${signed(low, 4)} and ${signed(high, 4)}. That chance is ${signed(exact, 4)}.`;
  return {
    pictures: [
      picture(
        { width: 320, height: STRIP + 64, label: `Partial sums for ${EVENTS[ties]}` },
        ...plot(data[ties], last),
        ...strip(counted[last], ties, last),
      ),
    ],
    controls: [
      stepper("last", last, counted.length - 1, "Last term, J"),
      ...EVENTS.map((event, i) => choice(capital(event), { ties: i }, i === ties)),
    ],
    reading: [reading],
  };
}

/**
 * @param {Sums} data
 * @param {number} last
 */
function plot({ exact, sums, counted }, last) {
  const [least, most] = [Math.min(...sums) - 0.1, Math.max(...sums) + 0.1];
  /** @param {number} value */
  const up = (value) => BOTTOM - ((value - least) / (most - least)) * (BOTTOM - TOP);
  /** @param {number} value */
  const level = (value) => ({ x1: LEFT, x2: RIGHT, y1: up(value), y2: up(value) });
  const shown = sums.slice(0, counted.length);
  const ends = [up(sums[last]), up(sums[last + 1])];
  const ticks = [-0.5, 0, 0.5, 1, 1.5].filter((tick) => tick > least && tick < most);
  return [
    ...["Too much", "Too little"].flatMap((text, i) => [
      pointer(LEFT + 8 + 84 * i, 10, i, 5),
      label(LEFT + 18 + 84 * i, 10, text, { "text-anchor": "start" }),
    ]),
    svg("path", { d: "M236 10h22", stroke: "currentColor", "stroke-dasharray": "4 3" }),
    label(263, 10, "Exact", { "text-anchor": "start" }),
    ...ticks.flatMap((tick) => [
      svg("line", { ...level(tick), stroke: "currentColor", opacity: 0.15 }),
      label(LEFT - 8, up(tick), signed(tick, 1), { "text-anchor": "end" }),
    ]),
    svg("rect", {
      x: across(last),
      y: Math.min(...ends),
      width: RIGHT - across(last),
      height: Math.abs(ends[0] - ends[1]),
      fill: "var(--series-2)",
      opacity: 0.25,
    }),
    svg("line", { ...level(exact), stroke: "currentColor", "stroke-dasharray": "4 3" }),
    svg("polyline", {
      points: shown.map((sum, i) => `${across(i)},${up(sum).toFixed(1)}`).join(" "),
      fill: "none",
      stroke: "currentColor",
      opacity: 0.45,
    }),
    label(LEFT - 8, BOTTOM + 14, "Stop at J", { "text-anchor": "end" }),
    ...shown.map((sum, i) => {
      const keys = {
        ArrowLeft: { last: Math.max(i - 1, 0) },
        ArrowRight: { last: Math.min(i + 1, shown.length - 1) },
      };
      const column = { x: across(i) - 13, y: TOP - 2, width: 26, height: BOTTOM - TOP + 27, rx: 5 };
      return svg(
        "g",
        {
          ...pick({ last: i }, `Stop at J = ${i}`, i === last ? keys : null),
          "aria-pressed": `${i === last}`,
        },
        svg("rect", { ...column, fill: "currentColor", "fill-opacity": i === last ? 0.08 : 0 }),
        pointer(across(i), up(sum), i, i === last ? 7.5 : 5),
        label(across(i), BOTTOM + 14, i, { "font-weight": i === last && 700 }),
      );
    }),
  ];
}

/**
 * A triangle that points towards the exact chance.
 * @param {number} x
 * @param {number} y
 * @param {number} last
 * @param {number} size
 */
function pointer(x, y, last, size) {
  const rise = last % 2 ? -size : size;
  const d = `M${x - size} ${(y - 0.7 * rise).toFixed(1)}h${2 * size}l${-size} ${1.7 * rise}z`;
  return svg("path", { d, fill: colour(last), stroke: "var(--surface)" });
}

/**
 * @param {number[]} counts How often the sum counts a deal with 0, 1, … ties.
 * @param {number} ties
 * @param {number} last
 */
function strip(counts, ties, last) {
  const heading = "How often this sum counts a deal (mistakes boxed)";
  return [
    label(160, STRIP, heading, { "font-weight": 600 }),
    label(LEFT - 8, STRIP + 22, "Its ties", { "text-anchor": "end" }),
    label(LEFT - 8, STRIP + 46, "Counted", { "text-anchor": "end" }),
    ...counts.flatMap((count, i) => {
      const box = { x: across(i) - 13.5, y: STRIP + 35, width: 27, height: 22, rx: 4 };
      const look = { fill: colour(last), "fill-opacity": 0.15, stroke: colour(last) };
      return [
        label(across(i), STRIP + 22, i),
        svg("rect", { ...box, ...look, opacity: count === Number(i === ties) ? 0 : 1 }),
        label(across(i), STRIP + 46, signed(count), SMALL),
      ];
    }),
  ];
}
