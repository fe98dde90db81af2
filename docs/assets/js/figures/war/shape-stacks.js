// What is left of a War deck as one stack for each rank, before and after a round.

import { cardName, drawCard } from "../../cards/card.js";
import { LEFT, label, pick, picture, RIGHT, svg } from "../parts.js";

/**
 * @typedef {{cards: string[], i: number, j: number, ways: number, after: number[]}} Trick
 * @typedef {{piles: string[][], shape: number[], tricks: Record<string, Trick>,
 *   chosen: number[]}} Data
 */

const [WIDTH, HEIGHT] = [320, 178];
const [CARD, PITCH, GAP, FAN, FLOOR] = [26, 29, 8, 15, 146];
const TALL = 1.4 * CARD;

/** @param {Data} data */
export const start = ({ chosen }) => ({ chosen });

/** @param {Data} data */
export const choices = ({ piles }) => ({
  chosen: piles.flatMap((_, i) => [...piles.keys()].filter((j) => j !== i).map((j) => [i, j])),
});

/**
 * @param {Data} data
 * @param {{chosen: number[]}} state The two stacks last touched, the earlier first.
 */
export function draw({ piles, shape, tricks }, { chosen }) {
  const { cards, i, j, ways, after } = tricks[`${Math.min(...chosen)} ${Math.max(...chosen)}`];
  const [from, to] = [shape, after].map((counts) => `(${counts.join(", ")})`);
  const left = piles.map((pile) => pile.filter((card) => !cards.includes(card)));
  const [high, low] = cards.map(cardName);

  /** @param {number} index */
  const button = (index) => ({
    ...pick(
      { chosen: index === chosen[1] ? chosen : [chosen[1], index] },
      `Stack of ${piles[index].length}, with the ${cardName(piles[index].at(-1) ?? "")} on top`,
    ),
    "aria-pressed": `${chosen.includes(index)}`,
  });

  const before = picture(
    { width: WIDTH, height: HEIGHT, label: `Before the round, the shape ${from}` },
    label(WIDTH / 2, 12, `Before: ${from}`, { "font-size": 14, "font-weight": 600 }),
    label(WIDTH / 2, 36, "Each outlined stack gives its top card"),
    ...table(piles, shape, chosen, button),
  );
  const dealt = picture(
    { width: WIDTH, height: HEIGHT, label: `The ${high} beats the ${low}, leaving ${to}` },
    label(WIDTH / 2, 12, `After: ${to}`, { "font-size": 14, "font-weight": 600 }),
    label(WIDTH / 2 - 36, 42, "Player 1", RIGHT),
    drawCard(cards[0], { x: WIDTH / 2 - CARD - 3, y: 24, width: CARD }),
    drawCard(cards[1], { x: WIDTH / 2 + 3, y: 24, width: CARD }),
    label(WIDTH / 2 + 36, 42, "Player 2", LEFT),
    ...table(left, after, chosen, () => ({})),
  );
  const count =
    ways === 1 ? "is 1 such round, and it leads" : `are ${ways} such rounds, and all lead`;
  return {
    pictures: [before, dealt],
    reading: [
      `A card from a stack of ${i} meets one from a stack of ${j}. There ${count} to ${to}.`,
    ],
  };
}

/**
 * The stacks in groups of equal height, with each group's count under it.
 * @param {string[][]} piles
 * @param {number[]} shape
 * @param {number[]} chosen
 * @param {(index: number) => import("../parts.js").Attributes} attributes
 */
function table(piles, shape, chosen, attributes) {
  const widths = shape.map((count) => Math.max(count, 1) * PITCH);
  let x = (WIDTH + GAP - widths.reduce((total, width) => total + width + GAP, 0)) / 2;
  return shape.flatMap((count, group) => {
    const [edge, middle] = [x, x + widths[group] / 2];
    x += widths[group] + GAP;
    const members = [...piles.keys()].filter((index) => piles[index].length === group + 1);
    const bracket = `M${edge + 1} ${FLOOR + 5}v4h${widths[group] - 2}v-4`;
    return [
      ...members.map((index, place) =>
        stack(piles[index], edge + place * PITCH, chosen.includes(index), attributes(index)),
      ),
      svg("path", { d: bracket, fill: "none", stroke: "currentColor" }),
      label(middle, FLOOR + 21, `r${"₁₂₃₄"[group]} = ${count}`),
    ];
  });
}

/**
 * @param {string[]} pile
 * @param {number} x
 * @param {boolean} outlined
 * @param {import("../parts.js").Attributes} attributes
 */
function stack(pile, x, outlined, attributes) {
  const height = TALL + (pile.length - 1) * FAN;
  const y = FLOOR - height;
  const box = {
    x,
    y: y - 1.5,
    width: PITCH,
    height: height + 3,
    rx: 4,
    fill: "none",
    "pointer-events": "all",
  };
  return svg(
    "g",
    {},
    ...pile.map((card, depth) => drawCard(card, { x: x + 1.5, y: y + depth * FAN, width: CARD })),
    svg("rect", {
      ...box,
      ...attributes,
      stroke: outlined ? "var(--series-0)" : "none",
      "stroke-width": 2.5,
    }),
  );
}
