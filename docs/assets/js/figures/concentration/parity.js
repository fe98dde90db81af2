// The chance of each number of misses, with even and odd told apart, for a deck that can grow.

/**
 * @typedef {{chances: number[], even: string, odd: string, likelier: string}} Deck
 * @typedef {{start: number, most: number, decks: Record<number, Deck>}} Data
 */

import { LEFT, label, picture, SMALL, span, stepper, svg } from "../parts.js";

const [WIDTH, HEIGHT, FLOOR, FULL] = [320, 215, 178, 200];
const EVEN = { fill: "var(--series-0)", stroke: "var(--series-0)", "stroke-width": 1.5 };
const ODD = { fill: "var(--surface)", stroke: "var(--series-1)", "stroke-width": 1.5 };

/** @param {Data} data */
export const start = (data) => ({ pairs: data.start });

/** @param {Data} data */
export const choices = ({ most }) => ({ pairs: span(2, most) });

/**
 * @param {Data} data
 * @param {{pairs: number}} state
 */
export function draw({ most, decks }, { pairs }) {
  const { chances, even, odd, likelier } = decks[pairs];
  const pitch = WIDTH / most;
  const bars = Array.from({ length: most }, (_, misses) => {
    const [x, chance] = [(misses + 0.5) * pitch, chances[misses] ?? 0];
    const [width, height] = [pitch - 5, FULL * chance];
    const box = { x: x - width / 2, y: FLOOR - height, width, height };
    return [
      svg("rect", { ...box, ...(misses % 2 ? ODD : EVEN) }),
      chance >= 0.005 && label(x, box.y - 8, Math.round(100 * chance), SMALL),
      label(x, FLOOR + 11, misses, SMALL),
    ];
  });
  const words =
    `With ${pairs} pairs, the misses are even in ${even} of games and odd in ${odd}. ` +
    `The ${likelier} robot is the likelier to take the last pair.`;
  return {
    pictures: [
      picture(
        { width: WIDTH, height: HEIGHT, label: words },
        ...key(50, EVEN, `Even: ${even}`),
        ...key(180, ODD, `Odd: ${odd}`),
        ...bars.flat(),
        svg("line", { x1: 0, x2: WIDTH, y1: FLOOR, y2: FLOOR, stroke: "currentColor" }),
        label(WIDTH / 2, HEIGHT - 8, `Misses with ${pairs} pairs, and their chances in per cent`),
      ),
    ],
    controls: [stepper("pairs", pairs, most, "Pairs", 2)],
    reading: [words],
  };
}

/**
 * @param {number} x
 * @param {typeof EVEN} look
 * @param {string} text
 */
function key(x, look, text) {
  return [svg("rect", { x, y: 4, width: 12, height: 12, ...look }), label(x + 18, 10, text, LEFT)];
}
