// Every pattern of a position, stacked by the mover's score: a score polynomial as a bar chart.

/** @import {Arc} from "./robot-parts.js" */
/** @typedef {{letters: string, arcs: Arc[]}} Pattern */

import { BOLD, choice, label, picture, SMALL, svg } from "../parts.js";
import { arch, keyLine, seatLine } from "./robot-parts.js";

const [TOP, STACK, PITCH] = [26, 256, 11];

export const start = () => ({ known: 0 });

/** @param {Pattern[][][]} positions */
export const choices = (positions) => ({ known: [...positions.keys()] });

/**
 * @param {Pattern[][][]} positions By the known cards, and then by the pairs that the mover takes.
 * @param {{known: number}} state
 */
export function draw(positions, { known }) {
  const columns = positions[known];
  const width = 320 / columns.length;
  const row = STACK / Math.max(...columns.map((column) => column.length));
  const floor = TOP + STACK;
  const terms = columns.map((column, taken) => term(column.length, taken));
  const polynomial = terms.filter((_, taken) => columns[taken].length).join(" + ");
  const subject = `The ${columns.flat().length} patterns of the position (${columns.length - 1}, ${known})`;
  const stacks = picture(
    { width: 320, height: floor + 44, label: `${subject}, stacked by the mover’s score` },
    keyLine(20, 10, seatLine(0), "The mover’s pair"),
    keyLine(160, 10, seatLine(1), "The opponent’s pair"),
    ...columns.flatMap((column, taken) => {
      const x = width * (taken + 0.5);
      return [
        ...column.map((pattern, i) =>
          tile(pattern, known, x, floor - row * (column.length - i), row),
        ),
        label(x, floor + 13, `Takes ${taken}`),
        label(x, floor + 32, terms[taken], { ...BOLD, "font-size": 15 }),
      ];
    }),
  );
  return {
    pictures: [stacks],
    controls: ["Known:", ...positions.map((_, k) => choice(`${k}`, { known: k }, k === known))],
    reading: [`${subject} give ${polynomial}.`],
  };
}

/**
 * @param {number} count
 * @param {number} power
 */
const term = (count, power) =>
  count && power ? `${count > 1 ? count : ""}x${power > 1 ? "⁰¹²³⁴"[power] : ""}` : `${count}`;

/**
 * @param {Pattern} pattern
 * @param {number} known
 * @param {number} x Its middle.
 * @param {number} y Its top.
 * @param {number} height
 */
function tile({ letters, arcs }, known, x, y, height) {
  /** @param {number} place */
  const middle = (place) => x + PITCH * (place - (letters.length - 1) / 2);
  const feet = y + height - 15;
  const tint = { rx: 3, fill: "currentColor" };
  const seen = { x: middle(-0.5), y: feet + 1, width: PITCH * known, height: 12, opacity: 0.2 };
  return svg(
    "g",
    {},
    svg("rect", { x: x - 37, y: y + 1, width: 74, height: height - 2, opacity: 0.06, ...tint }),
    known > 0 && svg("rect", { ...seen, ...tint }),
    ...arcs.map(({ from, to, seat }) => {
      const rise = ((height - 18) * (to - from + 1)) / letters.length;
      return arch(middle(from), middle(to), feet, rise, { ...seatLine(seat), "stroke-width": 1.4 });
    }),
    ...[...letters].map((letter, place) => label(middle(place), feet + 7, letter, SMALL)),
  );
}
