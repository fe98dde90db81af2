// What the table says of a game of War, as it goes and at its end.

/** @import {Game, Round} from "./game.js" */

import { cardName } from "../../cards/card.js";
import { rankOf } from "../../cards/playing.js";
import { counted } from "../../shared/wording.js";

/**
 * @param {Round} round
 * @param {number} number
 * @param {string[][]} laid As much of it as is on the table.
 * @param {boolean} isSettled
 */
export function news(round, number, laid, isSettled) {
  if (!number) return "The cards are dealt. Turn the first.";
  const tops = laid.map((cards) => cards.at(-1) ?? "");
  const isDown = tops.includes("back");
  const downs = Math.max(...laid.map((cards) => cards.length - 1 - cards.findLastIndex(isUp)));
  const seen = isDown
    ? `${counted(downs, "card")} face down`
    : tops.map((card) => cardName(rankOf(card))).join(" against ");
  const opening = `Round ${number.toLocaleString("en")}: ${seen}.`;
  if (!isSettled)
    return isDown ? opening : `${opening} ${laid[0].length > 1 ? "Another war" : "War"}!`;
  const ranOut =
    isDown || rankOf(tops[0]) === rankOf(tops[1]) ? " The war cannot be finished." : "";
  const taker = ["You take", "Your opponent takes"][round.winner ?? -1];
  return `${opening}${ranOut}${taker ? ` ${taker} ${laid.flat().length} cards.` : ""}`;
}

/** @param {string} card */
const isUp = (card) => card !== "back";

/**
 * @param {Game} game
 * @param {boolean} isOnce
 */
export function ending({ rounds, outcome, period = 0 }, isOnce) {
  const played = counted(rounds.length - 1, "round");
  const [ours, theirs] = rounds[rounds.length - 1].held;
  const length = isOnce ? `${counted(ours, "card")} to ${theirs}.` : `It took ${played}.`;
  return {
    first: ["You win!", length],
    second: ["Your opponent wins", length],
    draw: ["A draw", length],
    cycle: ["It repeats for ever", `The same hands come back every ${counted(period, "round")}.`],
    unfinished: ["No end in sight", `It has neither ended nor repeated after ${played}.`],
  }[outcome];
}
