// Plays a deal of War to its end, card for card as the solver's war/game does with the same seed.

/** @import {Inputs} from "../../shared/types.js" */

import { rankOf } from "../../cards/playing.js";
import { Shuffler } from "../shuffler.js";

/**
 * @typedef {object} Round The deal counts as a round in which nothing is laid.
 * @property {string[][]} laid Each player's cards, with "back" for one that is face down.
 * @property {number | undefined} winner
 * @property {number} wars
 * @property {number[]} inHand
 * @property {number[]} held With any won pile.
 * @property {number[]} aces
 * @typedef {"first" | "second" | "draw" | "cycle" | "unfinished"} Outcome
 * @typedef {{hands: string[][], rounds: Round[], outcome: Outcome, period?: number}} Game
 * @typedef {(a: string[], b: string[], firstWon: boolean) => string[]} Stacking
 */

const MOST_ROUNDS = 20_000;
const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A Joker".split(" ");

/** @param {string} card */
const value = (card) => RANKS.indexOf(rankOf(card));

/** @type {(a: string[], b: string[]) => string[]} */
const inTurn = (a, b) =>
  (a.length > b.length ? a : b).flatMap((_, index) => [a[index], b[index]].filter(Boolean));

/** @type {Record<string, Stacking | undefined>} */
const STACKINGS = {
  winner: (a, b, firstWon) => (firstWon ? [...a, ...b] : [...b, ...a]),
  loser: (a, b, firstWon) => (firstWon ? [...b, ...a] : [...a, ...b]),
  first: (a, b) => [...a, ...b],
  alternate: inTurn,
  french: (a, b, firstWon) => (firstWon ? inTurn(b, a) : inTurn(a, b)).reverse(),
  sorted: (a, b) => [...a, ...b].sort((x, y) => value(y) - value(x)),
};

/**
 * The seed for the shuffles during a game, which must not repeat the deal's random numbers.
 * @param {number} seed
 */
export const playingSeed = (seed) => (seed + 1) % 1e15;

/**
 * @param {Inputs} rules
 * @param {number} seed
 * @returns {Game}
 */
export function play(rules, seed) {
  const suits = [...(rules.deck === "half" ? "♥♦" : "♠♥♦♣")];
  const deck = RANKS.slice(0, -1).flatMap((rank) => suits.map((suit) => rank + suit));
  const cards = new Shuffler(seed).shuffled([
    ...deck,
    ...Array(Number(rules.jokers)).fill("Joker"),
  ]);
  const hands = [cards.slice(0, cards.length / 2), cards.slice(cards.length / 2)];
  const table = new Table(hands, rules, new Shuffler(playingSeed(seed)));
  const rounds = [table.round([[], []], undefined, 0)];
  /** @type {Map<string, number>} */
  const met = new Map();
  for (let played = 0; !table.outcome; played++) {
    if (STACKINGS[rules.order]) {
      const [position, earlier] = [table.position, met.get(table.position)];
      if (earlier !== undefined)
        return { hands, rounds, outcome: "cycle", period: played - earlier };
      met.set(position, played);
    }
    if (played === MOST_ROUNDS) break;
    rounds.push(table.playRound());
  }
  return { hands, rounds, outcome: table.outcome ?? "unfinished" };
}

class Table {
  #hands;
  /** @type {string[][]} */
  #won = [[], []];
  #rules;
  #shuffler;
  #isOnce;
  #isDrawn = false;

  /**
   * @param {string[][]} hands
   * @param {Inputs} rules
   * @param {Shuffler} shuffler
   */
  constructor(hands, rules, shuffler) {
    this.#hands = hands.map((hand) => [...hand]);
    this.#isOnce = rules.until === "once";
    this.#rules = this.#isOnce ? { ...rules, order: "reshuffle", short: "both" } : rules;
    this.#shuffler = shuffler;
  }

  /** @returns {Outcome | undefined} */
  get outcome() {
    if (this.#isDrawn) return "draw";
    if (this.#playable.every(Boolean)) return undefined;
    const [first, second] = this.#held.map((cards) => cards.length);
    return first > second ? "first" : first < second ? "second" : "draw";
  }

  get position() {
    return this.#hands.map((hand) => hand.map(value).join()).join(" ");
  }

  get #held() {
    return this.#hands.map((hand, seat) => [...hand, ...this.#won[seat]]);
  }

  get #playable() {
    return (this.#isOnce ? this.#hands : this.#held).map((cards) => cards.length);
  }

  /**
   * @param {string[][]} laid
   * @param {number | undefined} winner
   * @param {number} wars
   * @returns {Round}
   */
  round(laid, winner, wars) {
    const all = this.#held;
    const aces = all.map((cards) => cards.filter((card) => rankOf(card) === "A").length);
    const [inHand, held] = [this.#hands, all].map((both) => both.map((cards) => cards.length));
    return { laid, winner, wars, inHand, held, aces };
  }

  playRound() {
    const piles = this.#lay([1, 1]);
    const shown = piles.map((pile) => [...pile]);
    const lead = () => value(piles[0].at(-1) ?? "") - value(piles[1].at(-1) ?? "");
    let wars = 0;
    while (!lead()) {
      wars++;
      const { counts, areTurned } = this.#warCards();
      for (const [seat, cards] of this.#lay(counts).entries()) {
        piles[seat].push(...cards);
        shown[seat].push(
          ...cards.map((c, i) => (areTurned && i === cards.length - 1 ? c : "back")),
        );
      }
      if (!areTurned) return this.round(shown, this.#runOut(piles), wars);
    }
    const winner = Number(lead() < 0);
    const onto = this.#rules.order === "reshuffle" ? this.#won : this.#hands;
    onto[winner].push(...this.#pickUp(piles, !winner));
    return this.round(shown, winner, wars);
  }

  /** How many cards each lays in a war, and whether the last of them can decide it. */
  #warCards() {
    const { down, short } = this.#rules;
    const wanted = Number(down) + 1;
    const most = this.#playable.map((cards) => Math.min(wanted, cards));
    const counts = short === "last" ? most : most.map(() => Math.min(...most));
    const canFinish = short === "last" || short === "both";
    return { counts, areTurned: canFinish ? counts.some(Boolean) : counts[0] === wanted };
  }

  /** @param {number[]} counts */
  #lay(counts) {
    for (const [seat, hand] of this.#hands.entries()) {
      if (this.#isOnce || hand.length >= Math.max(...counts)) continue;
      hand.push(...this.#shuffler.shuffled(this.#won[seat].splice(0)));
    }
    return this.#hands.map((hand, seat) => hand.splice(0, counts[seat]));
  }

  /**
   * @param {string[][]} piles
   * @param {boolean} firstWon
   */
  #pickUp([a, b], firstWon) {
    const { order } = this.#rules;
    const stacking = STACKINGS[order];
    if (a.length + b.length > 2)
      return stacking?.(a, b, firstWon) ?? this.#shuffler.shuffled([...a, ...b]);
    // The solver draws this number whether or not the rule needs it.
    const swaps = this.#shuffler.random() >= 0.5 && order === "random";
    return stacking?.(a, b, firstWon) ?? (swaps ? [...b, ...a] : [...a, ...b]);
  }

  /**
   * Whoever still has a card takes a war that cannot be finished, unless it is a draw.
   * @param {string[][]} piles
   */
  #runOut(piles) {
    const holder = this.#playable.findIndex(Boolean);
    if (holder >= 0 && this.#rules.short !== "draw") {
      this.#hands[holder].push(...piles.flat());
      return holder;
    }
    this.#isDrawn = !this.#isOnce;
    return undefined;
  }
}
