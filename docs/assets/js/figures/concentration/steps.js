// Games of Concentration as rows of cards, grouped into steps, with an arc over each pair.

/**
 * @typedef {{name: string, places: number[], family: number | null, chain: number | null}} Step
 * @typedef {{code: string, letter: string, first: number}} Card `first` is its face's first place.
 * @typedef {{title: string, words: string, cards: Card[], steps: Step[]}} Game
 */

import { drawCard } from "../../cards/card.js";
import { label, picture, SMALL, svg } from "../parts.js";

const [WIDTH, GAP, WIDEST_CARD, HIGHEST_ARC] = [320, 7, 30, 40];

/** @param {{chains: boolean, games: Game[]}} data */
export function draw({ chains, games }) {
  let height = 0;
  const rows = games.map((game) => {
    const { shapes, depth } = row(game, chains);
    const placed = svg("g", { transform: `translate(0 ${height})` }, ...shapes);
    height += depth;
    return placed;
  });
  const words = games.map(({ title, words }) => `${title}. The steps are ${words}.`).join(" ");
  return { pictures: [picture({ width: WIDTH, height, label: words }, ...rows)] };
}

/**
 * @param {Game} game
 * @param {boolean} chains Whether to show the families and their chains.
 */
function row({ title, cards, steps }, chains) {
  const gaps = GAP * (steps.length - 1);
  const pitch = Math.min((WIDTH - gaps - 4) / cards.length, WIDEST_CARD);
  const left = (WIDTH - gaps - pitch * cards.length) / 2;
  const middles = steps.flatMap(({ places }, i) =>
    places.map((place) => left + i * GAP + (place + 0.5) * pitch),
  );
  /** @param {number} place */
  const rise = (place) => 6 + (HIGHEST_ARC * (place - cards[place].first)) / 12;
  const top = 26 + Math.max(...cards.map((_, place) => rise(place)));
  const foot = top + 1.4 * pitch;
  const shapes = [label(WIDTH / 2, 10, title, { "font-weight": 600 })];
  for (const { name, places, family, chain } of steps) {
    const grouped = chains && family !== null;
    const stroke = grouped ? `var(--series-${family % 4})` : "currentColor";
    for (const place of places) {
      const [x, { code, letter, first }] = [middles[place], cards[place]];
      shapes.push(drawCard(code, { x: x - pitch / 2 + 0.5, y: top, width: pitch - 1 }));
      shapes.push(label(x, foot + 8, letter));
      if (first === place) continue;
      const d = `M${x} ${top}A${(x - middles[first]) / 2} ${rise(place)} 0 0 0 ${middles[first]} ${top}`;
      const look = { stroke, "stroke-dasharray": grouped && chain === 1 && "4 3" };
      shapes.push(svg("path", { d, fill: "none", "stroke-width": grouped ? 2 : 1.2, ...look }));
    }
    const [x, reach] = [
      middles[places[0]] + ((places.length - 1) * pitch) / 2,
      (places.length * pitch) / 2 - 1,
    ];
    const [x1, x2, y] = [x - reach, x + reach, foot + 18];
    shapes.push(svg("line", { x1, x2, y1: y, y2: y, stroke, "stroke-width": grouped ? 3 : 1 }));
    shapes.push(label(x, y + 10, name, SMALL));
    if (grouped) {
      const text = `${name === "blank" ? "family " : ""}${family + 1}`;
      shapes.push(label(x, y + 24, text, SMALL));
    }
  }
  return { shapes, depth: foot + (chains ? 62 : 48) };
}
