// The misses of a game, beside the seats that they favour.

/** @typedef {{chance: number, text: string}} Share */
/** @typedef {{misses: (Share & {count: number, seat: number})[], wins: Share[]}} Deck */
/** @typedef {{first: number, decks: Record<string, Deck>}} Data */

import { BOLD, LEFT, label, picture, stepper, svg } from "../parts.js";

const [WIDTH, HEIGHT, BASE] = [320, 210, 160];

/** @param {Data} data */
export const start = (data) => ({ pairs: data.first });

/** @param {Data} data */
export const choices = ({ decks }) => ({ pairs: Object.keys(decks).map(Number) });

/**
 * @param {Data} data
 * @param {{pairs: number}} state
 */
export function draw({ decks }, { pairs }) {
  const { misses, wins } = decks[pairs];
  const sizes = Object.keys(decks).map(Number);
  const usual = misses.reduce((a, b) => (b.chance > a.chance ? b : a));
  const best = wins.reduce((a, b) => (b.chance > a.chance ? b : a));
  return {
    pictures: [bars(misses), table(wins, pairs)],
    controls: [stepper("pairs", pairs, Math.max(...sizes), "Pairs", Math.min(...sizes))],
    reading: [
      `With ${pairs} pairs the likeliest number of misses is ${usual.count}, which gives the last ` +
        `pair to seat ${usual.seat + 1}. Seat ${wins.indexOf(best) + 1} wins most, ${best.text} of games.`,
    ],
  };
}

/** @param {Deck["misses"]} misses */
function bars(misses) {
  const step = 50;
  const left = 62 + (WIDTH - 62 - step * misses.length) / 2;
  const columns = misses.flatMap(({ count, seat, chance, text }, i) => {
    const [x, height] = [left + (i + 0.5) * step, 180 * chance];
    const fill = `var(--series-${seat})`;
    return [
      svg("rect", { x: x - 18, y: BASE - height, width: 36, height, fill }),
      label(x, BASE - height - 9, text),
      label(x, BASE + 14, count),
      label(x, BASE + 34, `Seat ${seat + 1}`),
    ];
  });
  const spoken = misses.map(({ count, text }) => `${count} misses in ${text}`).join(", ");
  return picture(
    { width: WIDTH, height: HEIGHT, label: spoken },
    label(WIDTH / 2, 9, "The misses in a game", BOLD),
    svg("path", { d: `M62 ${BASE}H${WIDTH}`, stroke: "currentColor" }),
    label(0, BASE + 14, "Misses", LEFT),
    label(0, BASE + 34, "Last pair", LEFT),
    ...columns,
  );
}

/**
 * @param {Share[]} wins
 * @param {number} pairs
 */
function table(wins, pairs) {
  const [cx, cy, r] = [WIDTH / 2, 116, 62];
  const seats = wins.flatMap(({ chance, text }, seat) => {
    const angle = (2 * Math.PI * (seat - 0.5)) / wins.length;
    const [x, y] = [cx + r * Math.sin(angle), cy - r * Math.cos(angle)];
    const [side, anchor] = x < cx ? [x - 44, "end"] : [x + 44, "start"];
    return [
      svg("circle", { cx: x, cy: y, r: 44 * Math.sqrt(chance), fill: `var(--series-${seat})` }),
      label(side, y - 8, `Seat ${seat + 1}`, { "text-anchor": anchor }),
      label(side, y + 8, text, { "text-anchor": anchor, ...BOLD }),
    ];
  });
  const spoken = wins.map(({ text }, seat) => `Seat ${seat + 1} wins ${text}`).join(", ");
  const line = { fill: "none", stroke: "currentColor" };
  return picture(
    { width: WIDTH, height: HEIGHT, label: spoken },
    label(cx, 9, "Games won outright", BOLD),
    svg("circle", { cx, cy, r, ...line }),
    svg("path", { d: `M${cx - 3} ${cy - r - 5}l7 5-7 5`, ...line }),
    label(cx, cy, `${pairs} pairs`),
    ...seats,
  );
}
