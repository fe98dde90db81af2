// A game of Concentration beside its twin. After the fork, the robots have changed places.

import { capital } from "../../shared/wording.js";
import { label, picture, SMALL, span, stepper, svg } from "../parts.js";
import { SEATS } from "./robot-parts.js";

/** @typedef {[name: string, mover: number, scorer: number | null]} Step */
/** @typedef {{steps: Step[], scores: number[], patterns: number}} Game */

const [WIDTH, HALF, LANE, ROW, TOP] = [320, 162, 74, 28, 46];
const FORK_ROWS = 4;
const GAP = 20;

export const start = () => ({ ending: 1 });

/** @param {Game[][]} twins */
export const choices = (twins) => ({ ending: span(1, twins.length) });

/**
 * @param {Game[][]} twins
 * @param {{ending: number}} state
 */
export function draw(twins, { ending }) {
  const [game, twin] = twins[ending - 1];
  const rows = Math.max(...twins.map(([, longer]) => longer.steps.length));
  const foot = TOP + rows * ROW + 2 * GAP;
  const shared = twin.steps.length - FORK_ROWS;
  const words =
    `Ending ${ending} of ${twins.length}. With two gifts ${verdict(game)}. ` +
    `With a blank and two hits ${verdict(twin)}.`;
  const drawn = picture(
    { width: WIDTH, height: foot + 64, label: words },
    band(TOP - 6, FORK_ROWS, "The fork", 0.09),
    band(TOP - 2 + FORK_ROWS * ROW + GAP, rows - FORK_ROWS, "The same ending, mirrored", 0.04),
    column(game, 5, "A game", shared, foot),
    column(twin, 5 + HALF, "Its twin", shared, foot),
    svg("circle", { cx: 104, cy: foot + 54, r: 4.5, fill: "currentColor" }),
    label(114, foot + 54, "takes a pair", { "text-anchor": "start", "font-size": 11 }),
  );
  return {
    pictures: [drawn],
    controls: [stepper("ending", ending, twins.length, "Ending", 1)],
    reading: [words],
  };
}

/** @param {Game} game */
function verdict({ scores: [first, second] }) {
  if (first === second) return `they draw ${first}–${second}`;
  if (first > second) return `the first robot wins ${first}–${second}`;
  return `the second robot wins ${second}–${first}`;
}

/**
 * A shaded strip behind some rows of both games.
 * @param {number} y
 * @param {number} rows
 * @param {string} name
 * @param {number} opacity
 */
function band(y, rows, name, opacity) {
  const box = { y, width: WIDTH, height: rows * ROW + GAP, rx: 6 };
  return svg(
    "g",
    {},
    svg("rect", { ...box, fill: "currentColor", "fill-opacity": opacity }),
    label(WIDTH / 2, y + 11, name, { "font-size": 11, "font-style": "italic" }),
  );
}

/**
 * One game from top to bottom, with a lane for each robot.
 * @param {Game} game
 * @param {number} x
 * @param {string} title
 * @param {number} shared The steps after the fork.
 * @param {number} foot
 */
function column({ steps, scores, patterns }, x, title, shared, foot) {
  const fork = steps.length - shared;
  const tiles = steps.map((step, i) =>
    tile(step, TOP + 26 + (i < fork ? i * ROW : (i - fork + FORK_ROWS) * ROW + GAP + 4)),
  );
  const lanes = SEATS.flatMap((name, seat) => {
    const [middle, fill] = [(seat + 0.5) * LANE, `var(--series-${seat})`];
    return [
      label(middle, 29, capital(name), { fill }),
      label(middle, foot + 14, scores[seat], { fill, "font-size": 17, "font-weight": 700 }),
    ];
  });
  return svg(
    "g",
    { transform: `translate(${x})` },
    label(LANE, 10, title, { "font-size": 13, "font-weight": 700 }),
    ...lanes,
    ...tiles,
    label(LANE, foot + 33, `${patterns} patterns`, SMALL),
  );
}

/**
 * An outcome in its mover's lane, and a dot in the lane of whoever takes a pair.
 * @param {Step} step
 * @param {number} y
 */
function tile([name, mover, scorer], y) {
  const x = mover * LANE + 6;
  const box = { x, y: y - 11, width: LANE - 12, height: 22, rx: 11, "stroke-width": 1.5 };
  const [keeps, gives] = [scorer === mover, scorer === 1 - mover];
  const dot = keeps ? x + 50 : ((scorer ?? 0) + 0.5) * LANE;
  const colour = `var(--series-${scorer})`;
  return svg(
    "g",
    {},
    gives && svg("path", { d: `M${LANE + (mover ? 6 : -6)} ${y}H${dot}`, stroke: colour }),
    svg("rect", { ...box, fill: "var(--surface)", stroke: `var(--series-${mover})` }),
    label(x + (keeps ? 25 : 31), y, name),
    scorer !== null && svg("circle", { cx: dot, cy: y, r: 4.5, fill: colour }),
  );
}
