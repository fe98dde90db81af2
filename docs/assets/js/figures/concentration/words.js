// A small deck's words, stacked by player 1's score, and the game of the chosen one.

/** @typedef {{seat: number, kind: string, first: number, second: number, takes: boolean}} Move */
/** @typedef {{first: string, words: Record<string, {score: number, moves: Move[]}>}} Data */

import { drawCard } from "../../cards/card.js";
import { BOLD, LEFT, label, pick, picture, RIGHT, svg } from "../parts.js";

const [WIDTH, HEIGHT, BASE, ROW] = [320, 216, 180, 27];
const SEATS = ["Player 1", "Player 2"];

/** @param {Data} data */
export const start = (data) => ({ word: data.first });

/** @param {Data} data */
export const choices = ({ words }) => ({ word: Object.keys(words) });

/**
 * @param {Data} data
 * @param {{word: string}} state
 */
export function draw({ words }, { word }) {
  const { score, moves } = words[word];
  const reading = `With ${word} player 1 takes ${score} of the ${word.length / 2} pairs, and the game has ${moves.length} moves.`;
  return { pictures: [stacks(words, word), game(word, moves)], reading: [reading] };
}

/**
 * @param {Data["words"]} words
 * @param {string} chosen
 */
function stacks(words, chosen) {
  const piles = Array.from({ length: chosen.length / 2 + 1 }, (_, score) =>
    Object.keys(words).filter((word) => words[word].score === score),
  );
  const [pile, step] = [words[chosen].score, WIDTH / piles.length];
  const level = piles[pile].indexOf(chosen);
  /** @type {(across: number, up: number) => {word: string}} */
  const towards = (across, up) => {
    const next = piles[pile + across] ?? piles[pile];
    return { word: next[Math.max(0, Math.min(level + up, next.length - 1))] };
  };
  const keys = {
    ArrowLeft: towards(-1, 0),
    ArrowRight: towards(1, 0),
    ArrowUp: towards(0, 1),
    ArrowDown: towards(0, -1),
  };
  const drawn = piles.flatMap((each, score) => [
    label((score + 0.5) * step, BASE + 11, score, BOLD),
    ...each.map((word, i) => {
      const [x, y, isChosen] = [score * step + 3, BASE - (i + 1) * ROW, word === chosen];
      const look = { "fill-opacity": isChosen ? 0.3 : 0.12, stroke: isChosen && "currentColor" };
      const box = { x, y, width: step - 6, height: ROW - 2, rx: 4, fill: "var(--series-0)" };
      return svg(
        "g",
        pick({ word }, word, isChosen ? keys : null),
        svg("rect", { ...box, ...look }),
        label((score + 0.5) * step, y + ROW / 2 - 1, word, isChosen ? BOLD : {}),
      );
    }),
  ]);
  return picture(
    { width: WIDTH, height: HEIGHT, label: "The words, stacked by player 1’s pairs" },
    ...drawn,
    label(WIDTH / 2, BASE + 28, "Pairs for player 1"),
  );
}

/**
 * @param {string} word
 * @param {Move[]} moves
 */
function game(word, moves) {
  /** @param {number} place */
  const centre = (place) => 72 + 36 * place;
  const cards = [...word].map((rank, i) => drawCard(rank, { x: centre(i) - 16, y: 18, width: 32 }));
  const rows = moves.flatMap(({ seat, kind, first, second, takes }, i) => {
    const [y, stroke] = [82 + 24 * i, `var(--series-${seat})`];
    const line = { stroke, "stroke-width": 2 };
    const d = `M${centre(first)} ${y}H${centre(second)}`;
    const fill = takes ? stroke : "var(--surface)";
    return [
      label(0, y, SEATS[seat], LEFT),
      svg("path", { d, ...line, "stroke-dasharray": !takes && "3 3" }),
      ...[first, second].map((at) => svg("circle", { cx: centre(at), cy: y, r: 5, fill, ...line })),
      label(WIDTH, y, kind, RIGHT),
    ];
  });
  const spoken = moves.map(({ seat, kind }) => `${SEATS[seat]}: ${kind}`).join(". ");
  return picture(
    { width: WIDTH, height: HEIGHT, label: `${word}. ${spoken}.` },
    ...cards,
    ...rows,
    label(WIDTH / 2, BASE + 28, "Solid moves take a pair. Dashed moves miss."),
  );
}
