// Rows of cards, each with a title, in groups that have a note beneath.

/** @typedef {{note: string, cards: string[], faded: boolean}} Group */
/** @typedef {{title: string, groups: Group[]}} Row */

import { cardName, drawCard } from "../../cards/card.js";
import { BOLD, label, picture, SMALL, svg } from "../parts.js";

const [WIDTH, ROW, CARD, PITCH, GAP] = [320, 98, 32, 35, 14];

/** @param {Row[]} rows */
export function draw(rows) {
  const box = { width: WIDTH, height: rows.length * ROW - 8, label: rows.map(spoken).join(" ") };
  return { pictures: [picture(box, ...rows.map(drawRow))] };
}

/** @param {Row} row */
function spoken({ title, groups }) {
  const parts = groups.map(({ note, cards }) => `${note}: ${cards.map(cardName).join(", ")}`);
  return `${title}. ${parts.join("; ")}.`;
}

/**
 * @param {Row} row
 * @param {number} place
 */
function drawRow({ title, groups }, place) {
  const widths = groups.map(({ cards }) => cards.length * PITCH - (PITCH - CARD));
  let left = (WIDTH + GAP - widths.reduce((sum, width) => sum + width + GAP, 0)) / 2;
  const drawn = groups.map(({ note, cards, faded }, i) => {
    const [x, width] = [left, widths[i]];
    left += width + GAP;
    const faces = cards.map((code, j) => drawCard(code, { x: x + j * PITCH, y: 20, width: CARD }));
    return svg(
      "g",
      {},
      svg("g", { opacity: faded && 0.35 }, ...faces),
      svg("path", { d: `M${x} 67v3h${width}v-3`, fill: "none", stroke: "currentColor" }),
      label(x + width / 2, 80, note, SMALL),
    );
  });
  const heading = label(WIDTH / 2, 8, title, BOLD);
  return svg("g", { transform: `translate(0 ${place * ROW})` }, heading, ...drawn);
}
