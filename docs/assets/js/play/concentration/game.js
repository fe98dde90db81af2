// Turns the cards and keeps the score, as the solver's browser/board/game.py does.

import { rankOf } from "../../cards/playing.js";
import { Shuffler } from "../shuffler.js";

/** @typedef {{seat: number, places: number[], matched: boolean}} Move */

/** The cards' places are numbered from 1. */
export class Game {
  /** @type {number[]} */
  turned = [];
  /** @type {Move[]} */
  moves = [];
  /** @type {Map<number, number>} The seat that took the card from each empty place. */
  owners = new Map();
  mover = 0;
  #faces;
  #extraTurn;

  /**
   * @param {string[]} deck
   * @param {number} seed
   * @param {string[]} players
   * @param {boolean} extraTurn
   */
  constructor(deck, seed, players, extraTurn) {
    this.#faces = new Shuffler(seed).shuffled(deck);
    this.#extraTurn = extraTurn;
    this.players = players;
  }

  get size() {
    return this.#faces.length;
  }

  get isOver() {
    return this.owners.size === this.size;
  }

  get robotMoves() {
    return !this.isOver && /robot/i.test(this.players[this.mover]);
  }

  /** The place of the card that is face up, in the middle of a move. */
  get firstCard() {
    return this.turned.length % 2 ? this.turned.at(-1) : undefined;
  }

  /** @param {number} place */
  face(place) {
    return this.#faces[place - 1];
  }

  /** @param {number} seat */
  score(seat) {
    return this.moves.filter((move) => move.matched && move.seat === seat).length;
  }

  /** @param {number} place */
  canTurn(place) {
    return Boolean(this.face(place)) && !this.owners.has(place) && place !== this.firstCard;
  }

  /** @param {number} place */
  turn(place) {
    const first = this.firstCard;
    this.turned.push(place);
    if (!first) return;
    const matched = rankOf(this.face(first)) === rankOf(this.face(place));
    this.moves.push({ seat: this.mover, places: [first, place], matched });
    if (matched) this.owners.set(first, this.mover).set(place, this.mover);
    if (!(matched && this.#extraTurn)) this.mover = (this.mover + 1) % this.players.length;
  }
}
