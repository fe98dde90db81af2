// The scripts of a first-pass win as tilings of the hand. The chosen one has a deal and a chance.

import { drawCard } from "../../cards/card.js";
import { label, pick, picture, SMALL, stepper, svg } from "../parts.js";

/**
 * @typedef {object} Script
 * @property {string} name
 * @property {number} ties
 * @property {number} untied
 * @property {[string, number, number][]} tiles Each letter, with its first place and its length.
 * @property {string[][]} places The two cards at each place.
 * @property {string[]} terms Those of inclusion–exclusion, without their signs.
 * @property {string} pattern The chance that just the Ts tie.
 * @property {number} swaps
 * @property {string} chance
 */
/** @typedef {{hand: number, chosen: number, scripts: Script[]}} Data */

const [ROW, HEIGHT] = [26, 268];

/** @param {Data} data */
export const start = ({ chosen }) => ({ chosen });

/** @param {Data} data */
export const choices = ({ scripts }) => ({ chosen: [...scripts.keys()] });

/**
 * @param {Data} data
 * @param {{chosen: number}} state
 */
export function draw({ hand, scripts }, { chosen }) {
  const script = scripts[chosen];
  const sum = script.terms.map((term, j) => (j ? `${j % 2 ? "−" : "+"}\u00a0${term}` : term));
  const reading = script.untied
    ? `${script.name} wins with chance (${sum.join(" ")}) ÷ ${script.swaps} = ${script.chance}.`
    : `${script.name} draws with chance ${script.chance}.`;
  return {
    pictures: [catalogue(scripts, hand, chosen), table(script, hand)],
    controls: [stepper("chosen", chosen, scripts.length - 1, "Script")],
    reading: [reading],
  };
}

/**
 * @param {Script[]} scripts
 * @param {number} hand
 * @param {number} chosen
 */
function catalogue(scripts, hand, chosen) {
  const rows = Math.ceil(scripts.length / 2);
  const moves = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -rows, ArrowRight: rows };
  const keys = Object.fromEntries(
    Object.entries(moves).map(([key, step]) => [
      key,
      { chosen: scripts[chosen + step] ? chosen + step : chosen },
    ]),
  );
  const frame = { width: 156, height: ROW, rx: 5, fill: "currentColor", "stroke-width": 1.5 };
  const strips = scripts.map((script, i) =>
    svg(
      "g",
      {
        ...pick({ chosen: i }, script.name, i === chosen ? keys : null),
        "aria-pressed": `${i === chosen}`,
        transform: `translate(${2 + 160 * Math.floor(i / rows)} ${4 + ROW * (i % rows)})`,
      },
      svg("rect", {
        ...frame,
        "fill-opacity": i === chosen ? 0.06 : 0,
        stroke: i === chosen && "currentColor",
      }),
      ...tiling(script, hand, { x: 4, y: 4, place: 13.5, height: 18 }),
    ),
  );
  return picture({ width: 320, height: HEIGHT, label: "Every script" }, ...strips);
}

/**
 * @param {Script} script
 * @param {number} hand
 */
function table(script, hand) {
  const [left, place] = [22, 34];
  const { name, ties, untied, terms, pattern, swaps, chance, places } = script;
  const cards = places.flatMap((pair, i) =>
    pair.map((card, seat) =>
      drawCard(card, { x: left + place * i + 1, y: 22 + 49 * seat, width: place - 2 }),
    ),
  );
  const steps = [
    ties > 0 && [ties > 1 ? "Every T ties" : "The T ties", terms[0]],
    untied > 0 && [ties ? "… and no U ties" : "No U ties", pattern],
    untied > 0 && [`… and player 1 wins each U (÷ ${swaps})`, chance],
  ].filter((step) => step !== false);
  const working = steps.flatMap(([words, value], i) => {
    const weight = { "font-size": 13, "font-weight": i === steps.length - 1 && 700 };
    return [
      label(left, 208 + 22 * i, words, { ...weight, "text-anchor": "start" }),
      label(314, 208 + 22 * i, value, { ...weight, "text-anchor": "end" }),
    ];
  });
  return picture(
    { width: 320, height: HEIGHT, label: `A deal that follows ${name}, with chance ${chance}` },
    ...places.map((_, i) => label(left + place * (i + 0.5), 11, i + 1, SMALL)),
    ...["Player 1", "Player 2"].map((seat, i) =>
      label(0, 0, seat, { transform: `translate(10 ${44 + 49 * i}) rotate(-90)` }),
    ),
    ...cards,
    ...tiling(script, hand, { x: left, y: 123, place, height: 28, overhang: 22 }),
    label(left, 181, `The chance of ${name}`, { "text-anchor": "start", "font-size": 13 }),
    svg("path", { d: `M${left} 193H314`, stroke: "currentColor", opacity: 0.4 }),
    ...working,
  );
}

/**
 * @param {Script} script
 * @param {number} hand
 * @param {{x: number, y: number, place: number, height: number, overhang?: number}} layout
 *   `place` is the width of one place, and `overhang` the room beyond the hand's end.
 */
function tiling({ tiles }, hand, { x, y, place, height, overhang = Infinity }) {
  const end = x + place * hand;
  return [
    ...tiles.flatMap(([letter, first, length]) => {
      const left = x + place * first;
      const right = Math.min(left + place * length, end + overhang);
      const colour = `var(--series-${letter === "T" ? 1 : 0})`;
      return [
        svg("rect", {
          x: left + 1,
          y,
          width: right - left - 2,
          height,
          rx: 3,
          fill: colour,
          "fill-opacity": 0.2,
          stroke: colour,
          "stroke-dasharray": first + length > hand && "3 2",
        }),
        label(left + place / 2, y + height / 2, letter, { "font-size": place > 20 ? 14 : 11 }),
      ];
    }),
    svg("path", { d: `M${end} ${y - 3}v${height + 6}`, stroke: "currentColor" }),
  ];
}
