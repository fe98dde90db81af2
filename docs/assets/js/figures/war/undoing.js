// A won round read back from the bottom of the winner's hand, one pair at a time.

import { drawCard } from "../../cards/card.js";
import { LEFT, label, picture, span, stepper, svg } from "../parts.js";

/** @typedef {{hand: string[], roles: ("tied" | "down" | "decides")[], before: string[][]}} Data */

const [CARD, PAIR, RIGHT] = [24, 54, 319];
const ROLES = {
  tied: { short: "tied", long: "It is tied, so a war followed." },
  down: { short: "skipped", long: "It was face down, so its ranks tell us nothing." },
  decides: {
    short: "untied",
    long: "It was face up and is untied, so it decided the round. The winner laid its higher card.",
  },
};

/** @param {Data} data */
export const start = ({ roles }) => ({ step: roles.length });

/** @param {Data} data */
export const choices = ({ roles }) => ({ step: span(0, roles.length) });

/**
 * @param {Data} data
 * @param {{step: number}} state
 */
export function draw({ hand, roles, before }, { step }) {
  const pair = hand.slice(hand.length - 2 * step).slice(0, 2);
  const reading = step
    ? `Pair ${step} from the bottom is ${pair.join(", ")}. ${ROLES[roles[step - 1]].long}`
    : "Player 1 has just won a round. Start from the bottom of their hand.";
  const won = [...hand].reverse().map((code, i) => {
    const x = RIGHT - CARD - PAIR * Math.floor(i / 2) - (CARD + 1) * (i % 2);
    return drawCard(code, { x, y: 22, width: CARD });
  });
  const read = roles.slice(0, step).map((role, i) => {
    const x = RIGHT - PAIR * i - CARD - 0.5;
    const colour = i === step - 1 ? "var(--series-0)" : "currentColor";
    const bracket = { d: `M${x - CARD} 59v4h${2 * CARD}v-4`, fill: "none", stroke: colour };
    return svg(
      "g",
      {},
      svg("path", { ...bracket, "stroke-width": i === step - 1 ? 2.5 : 1 }),
      label(x, 73, String(i + 1), { "font-weight": 600 }),
      label(x, 87, ROLES[role].short),
    );
  });
  const column = (/** @type {number} */ i) => 54 + 36 * i;
  const earlier = before.flatMap((cards, seat) => [
    label(1, 166 + 44 * seat, `Player ${seat + 1}`, LEFT),
    ...cards.map((code, i) => {
      const known = i < step || step === roles.length;
      return drawCard(known ? code : "back", { x: column(i), y: 146 + 44 * seat, width: 28 });
    }),
  ]);
  const numbers = read.map((_, i) =>
    label(column(i) + 14, 137, String(i + 1), { "font-weight": 600 }),
  );
  const heading = { ...LEFT, "font-weight": 600 };
  const summary = `The winner’s hand is ${hand.join(", ")}. ${reading}`;
  return {
    pictures: [
      picture(
        { width: 320, height: 232, label: summary },
        label(1, 9, "Player 1’s hand after the round", heading),
        label(RIGHT, 9, "bottom", { "text-anchor": "end" }),
        ...won,
        ...read,
        label(1, 116, "Both hands before it, top card on the left", heading),
        ...numbers,
        ...earlier,
      ),
    ],
    controls: [stepper("step", step, roles.length, "Pair")],
    reading: [reading],
  };
}
