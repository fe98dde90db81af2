// What the figures of the robots' game share: arcs, and the grid of positions.

/** @import {Attributes} from "../parts.js" */
/** @typedef {[pairs: number, known: number]} Position */
/** @typedef {{from: number, to: number, move: number, seat: number}} Arc */

import { LEFT, label, SMALL, svg } from "../parts.js";

export const SEATS = ["first", "second"];

/**
 * A seat's line. The second's is dashed, so that colour is never alone.
 * @param {number} seat
 * @returns {Attributes}
 */
export const seatLine = (seat) => ({
  fill: "none",
  stroke: `var(--series-${seat})`,
  "stroke-width": 2,
  "stroke-dasharray": seat === 1 && "4 2",
});

/**
 * Half an ellipse, standing on a level line.
 * @param {number} left
 * @param {number} right
 * @param {number} y
 * @param {number} height
 * @param {Attributes} line
 */
export const arch = (left, right, y, height, line) =>
  svg("path", { d: `M${left} ${y}A${(right - left) / 2} ${height} 0 0 1 ${right} ${y}`, ...line });

/**
 * One entry of a legend.
 * @param {number} x
 * @param {number} y
 * @param {Attributes} line
 * @param {string} text
 */
export const keyLine = (x, y, line, text) =>
  svg("g", {}, svg("path", { d: `M${x} ${y}h22`, ...line }), label(x + 27, y, text, LEFT));

/**
 * The positions of a deck, in a picture 320 wide. A game runs from left to right.
 * @param {number} pairs
 * @param {number} rowHeight
 */
export function positionGrid(pairs, rowHeight) {
  const width = Math.floor(288 / (pairs + 1));
  const bottom = 4 + rowHeight * (pairs + 1);
  const counts = [...Array(pairs + 1).keys()];
  /** @param {Position} position */
  const centre = ([m, k]) => [30 + width * (pairs - m + 0.5), bottom - rowHeight * (k + 0.5)];
  return {
    height: bottom + 34,
    centre,
    positions: counts.flatMap((m) =>
      counts.slice(0, m + 1).map((k) => /** @type {Position} */ ([m, k])),
    ),
    /**
     * @param {Position} position
     * @param {Attributes} looks
     */
    square(position, looks) {
      const [x, y] = centre(position);
      const corner = { x: x - width / 2 + 1, y: y - rowHeight / 2 + 1 };
      return svg("rect", { ...corner, width: width - 2, height: rowHeight - 2, rx: 3, ...looks });
    },
    axes: svg(
      "g",
      {},
      ...counts.map((m) => label(centre([m, 0])[0], bottom + 9, m, SMALL)),
      ...counts.map((k) => label(23, centre([pairs, k])[1], k, SMALL)),
      label(174, bottom + 25, "Pairs on the table, m"),
      label(0, 0, "Known cards, k", { transform: `translate(7 ${bottom / 2}) rotate(-90)` }),
    ),
  };
}
