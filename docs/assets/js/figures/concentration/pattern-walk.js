// A pattern played move by move, while a marker walks the grid of positions.

/** @import {Arc, Position} from "./robot-parts.js" */
/**
 * @typedef {{name: string, seat: number, turned: number[], leaves: Position, scores: number[]}} Move
 * @typedef {{letters: string, cards: string[], arcs: Arc[], moves: Move[]}} Game
 */

import { drawCard } from "../../cards/card.js";
import { arrow, BOLD, choice, label, picture, SMALL, span, stepper, svg } from "../parts.js";
import { arch, keyLine, positionGrid, SEATS, seatLine } from "./robot-parts.js";

const UNTAKEN = { fill: "none", stroke: "currentColor", opacity: 0.35 };
const CARDS_TOP = 104;

/** @param {Game[]} games */
export const start = (games) => ({ deal: 0, step: games[0].moves.length });

/**
 * @param {Game[]} games
 * @param {{deal: number}} state
 */
export const choices = (games, { deal }) => ({
  deal: [...games.keys()],
  step: span(0, games[deal].moves.length),
});

/**
 * @param {Game[]} games
 * @param {{deal: number, step: number}} state
 */
export function draw(games, { deal, step }) {
  const game = games[deal];
  const played = game.moves.slice(0, step);
  return {
    pictures: [cardsAndArcs(game, played), path(game.arcs.length, played)],
    controls: [
      stepper("step", step, game.moves.length, "Move"),
      ...games.map((_, i) => choice(`Play deal ${i + 1}`, { deal: i, step: 0 }, i === deal)),
    ],
    reading: [told(game, played)],
  };
}

/**
 * @param {Game} game
 * @param {Move[]} played
 */
function cardsAndArcs({ letters, cards, arcs }, played) {
  const pitch = 312 / cards.length;
  /** @param {number} place */
  const middle = (place) => 4 + pitch * (place + 0.5);
  const latest = played.at(-1);
  const seen = played.flatMap((move) => move.turned).length;
  const scores = latest?.scores ?? [0, 0];
  const under = CARDS_TOP + 1.4 * (pitch - 2);
  return picture(
    { width: 320, height: under + 62, label: `The pattern ${letters}, with ${seen} cards seen` },
    ...SEATS.map((name, seat) =>
      keyLine(8 + 150 * seat, 12, seatLine(seat), `The ${name} robot has ${scores[seat]}`),
    ),
    ...arcs.map(({ from, to, move, seat }) => {
      const line = move <= played.length ? seatLine(seat) : UNTAKEN;
      return arch(middle(from), middle(to), CARDS_TOP - 2, 8 + 9 * (to - from), line);
    }),
    ...cards.flatMap((code, place) => [
      drawCard(place < seen ? code : "back", {
        x: middle(place) - pitch / 2 + 1,
        y: CARDS_TOP,
        width: pitch - 2,
      }),
      label(middle(place), under + 11, letters[place], { opacity: place >= seen && 0.7 }),
    ]),
    ...played.flatMap((move, i) => {
      const left = middle(move.turned[0]) - pitch / 2 + 2;
      const width = pitch * move.turned.length - 4;
      const looks = { ...SMALL, ...(move === latest && BOLD) };
      return [
        svg("path", { d: `M${left} ${under + 19}v5h${width}v-5`, ...seatLine(move.seat) }),
        label(left + width / 2, under + 35, move.name, looks),
        label(left + width / 2, under + 50, i + 1, looks),
      ];
    }),
  );
}

/**
 * @param {number} pairs
 * @param {Move[]} played
 */
function path(pairs, played) {
  const grid = positionGrid(pairs, 26);
  /** @type {Position[]} */
  const visited = [[pairs, 0], ...played.map((move) => move.leaves)];
  const points = visited.map(grid.centre);
  const [cx, cy] = points[played.length];
  const route = visited.map((position) => `(${position.join(", ")})`).join(", ");
  return picture(
    { width: 320, height: grid.height, label: `The positions so far: ${route}` },
    grid.axes,
    ...grid.positions.map((at) => grid.square(at, { fill: "currentColor", opacity: 0.07 })),
    ...SEATS.map((name, seat) => keyLine(166, 14 + 18 * seat, seatLine(seat), `The ${name} moves`)),
    ...played.map((move, i) => arrow(points[i], points[i + 1], 9, seatLine(move.seat))),
    svg("circle", { cx, cy, r: 9, fill: "currentColor" }),
    ...points.map(([x, y], i) =>
      label(x, y, i, { ...SMALL, ...(i === played.length && { ...BOLD, fill: "var(--surface)" }) }),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Move[]} played
 */
function told({ letters, arcs, moves }, played) {
  const latest = played.at(-1);
  if (!latest) {
    return `All ${arcs.length} pairs are face down, and the first robot is to move. The position is (${arcs.length}, 0) and the score is 0–0.`;
  }
  const { name, seat, turned, leaves, scores } = latest;
  const faces = turned.map((place) => letters[place]);
  const sequel = {
    hit: "a hit, so it takes the pair",
    lucky: "lucky, so it takes the pair",
    gift: `a gift, so the ${SEATS[1 - seat]} takes the ${faces[1]}s`,
    blank: "a blank, so the turn passes",
  }[name];
  const now =
    played.length < moves.length
      ? `The position is (${leaves.join(", ")}) and the score is`
      : "The game ends";
  return `Move ${played.length}: the ${SEATS[seat]} robot turns ${faces.join(" and ")}. That is ${sequel}. ${now} ${scores.join("–")}.`;
}
