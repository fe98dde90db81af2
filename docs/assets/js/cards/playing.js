// The faces of playing cards. One large index and one large pip keep them legible when small.

/** @import {Layer} from "./shapes.js" */
import { BLACK, BLUE, BRASS, discs, GREEN, paint, RED, shape } from "./shapes.js";

const SKIN = "#f3d9b1";

/** @type {Record<string, {name: string, colour: string, pip: string}>} Pips have side 20. */
const SUITS = {
  "♠": {
    name: "spades",
    colour: BLACK,
    pip: "M10 0C7 5 1 7 1 12c0 4 5 6 8 2q0 4-3 6h8q-3-2-3-6c3 4 8 2 8-2 0-5-6-7-9-12z",
  },
  "♥": {
    name: "hearts",
    colour: RED,
    pip: "M10 20C7 15 0 11 0 6c0-6 8-7 10-1 2-6 10-5 10 1 0 5-7 9-10 14z",
  },
  "♦": { name: "diamonds", colour: RED, pip: "M10 0q3 6 8 10-5 4-8 10-3-6-8-10 5-4 8-10z" },
  "♣": {
    name: "clubs",
    colour: BLACK,
    pip: `${discs(4.5, [10, 4.5], [4.7, 12], [15.3, 12])}M8 8h4l-1 6q0 4 3 6H6q3-2 3-6z`,
  },
};

/** @type {Record<string, string>} */
const RANK_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** @type {Layer[]} */
const HEAD = [
  [SKIN, discs(8, [25, 46])],
  [BLACK, discs(1, [22, 46], [28, 46])],
];

/** @type {Record<string, (robe: string) => Layer[]>} */
const PORTRAITS = {
  J: (robe) => [
    [robe, "M8 66q1-12 17-13 16 1 17 13z"],
    [BRASS, "M19 54l6 7 6-7zM28 37q2-11 13-9-3 8-13 9z"],
    ...HEAD,
    [BLUE, "M14 43q0-10 12-9 9 0 9 8z"],
  ],
  Q: (robe) => [
    ["#7a4a25", "M16 40h18q1 9 5 17H11q4-8 5-17z"],
    [robe, "M8 66q1-11 12-12l5 5 5-5q11 1 12 12z"],
    ...HEAD,
    [BRASS, `M17 41l-2-8 6 3 4-6 4 6 6-3-2 8z${discs(1.8, [25, 29])}`],
  ],
  K: (robe) => [
    [robe, "M6 66q1-13 19-14 18 1 19 14z"],
    ...HEAD,
    ["#c9c4b4", "M17 47q3 5 8 2 5 3 8-2 1 10-8 15-9-5-8-15z"],
    [BRASS, "M16 42l-2-13 6 5 5-7 5 7 6-5-2 13z"],
  ],
};

/** @type {Layer[]} */
const JESTER = [
  [GREEN, "M25 50l15 9-9 0-6 7-6-7h-9z"],
  ...HEAD,
  [RED, "M17 43q-2-9-10-5 5-13 16-3h4q11-10 16 3-8-4-10 5z"],
  [BLUE, "M20 43q-1-12 5-18 6 6 5 18z"],
  [BRASS, discs(2.3, [7, 40], [25, 24], [43, 40])],
  [RED, "M22 50q3 2 6 0", 1],
];

/**
 * A playing card's name and face, or nothing if the code is not one.
 * @param {string} code Such as "A♠", "10♥", "Q", "52" or "Joker".
 * @returns {{name: string, draw: () => Element[]} | undefined}
 */
export function playingFace(code) {
  if (code === "Joker") {
    return { name: "joker", draw: () => [lettering("JOKER", 25, 16, 12, BLACK), paint(JESTER)] };
  }
  const [, rank, mark] = /^(\d+|[JQKA])([♠♥♦♣])?$/.exec(code) ?? [];
  if (!rank) return undefined;
  const name = RANK_NAMES[rank] ?? rank;
  if (!mark) return { name, draw: () => suitless(rank) };
  return { name: `${name} of ${SUITS[mark].name}`, draw: () => suited(rank, mark) };
}

/**
 * @param {string} rank
 * @param {string} mark
 */
function suited(rank, mark) {
  const { colour, pip } = SUITS[mark];
  return [
    lettering(rank, rank.length > 1 ? 15 : 13, 22, 23, colour),
    paint([[colour, pip]], "translate(31 7) scale(.7)"),
    rank in PORTRAITS
      ? paint(PORTRAITS[rank](colour))
      : paint([[colour, pip]], "translate(9.5 31) scale(1.55)"),
  ];
}

/** @param {string} rank */
function suitless(rank) {
  if (rank in PORTRAITS) return [lettering(rank, 13, 22, 23, BLACK), paint(PORTRAITS[rank](GREEN))];
  const size = Math.min(36, Math.floor(72 / rank.length));
  return [
    paint([[BRASS, "M6 17V6h11M44 53v11H33", 1.5]]),
    lettering(rank, 25, 35 + Math.round(size / 3), size, BLACK),
  ];
}

/**
 * @param {string} text
 * @param {number} x Its middle.
 * @param {number} y
 * @param {number} size
 * @param {string} fill
 */
function lettering(text, x, y, size, fill) {
  const font = {
    "font-family": "'Source Sans 3',sans-serif",
    "font-size": size,
    "font-weight": 600,
  };
  return shape("text", { x, y, fill, "text-anchor": "middle", ...font }, text);
}

/**
 * A card without its suit. A picture is a rank of its own.
 * @param {string} code
 */
export const rankOf = (code) => code.replace(/[♠♥♦♣]/, "");
