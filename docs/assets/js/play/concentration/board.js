// <card-board>: Concentration. The cards turn here, and the solver gives robots, help and reviews.

/** @import {Counsel, Inputs} from "../../shared/types.js" */

import { solver } from "../../python/queue.js";
import { drawValue } from "../../results/values.js";
import { useArrowKeys } from "../../shared/arrow-keys.js";
import { element, find, onAction, say } from "../../shared/dom.js";
import { updateAddress } from "../../shared/state.js";
import { GameTable } from "../game-table.js";
import { isWhole } from "../linked.js";
import { Counsellor } from "./counsellor.js";
import { layCards, showCards } from "./drawing.js";
import { Game } from "./game.js";
import * as words from "./words.js";

const PAUSE_MS = { afterMove: 1500, betweenCards: 700, hurried: 0 };
const MOST_TURNED = 10_000;
const MEMORY_WORDS = new Map(Object.entries({ perfect: "all", everything: "all", none: "0" }));
const NO_HELP = { show_seen: "false", chances: "false", advice: "false" };
const BROKEN_MOVES = "Some moves in the link are not possible, so the game stops before them.";

export class CardBoard extends GameTable {
  #cards = find(this, ".board__cards");
  #counsellor = new Counsellor(this, (counsel) => this.#hear(counsel));
  #game = this.#dealt();
  /** @type {Counsel | undefined} What the solver has said of the position on the table. */
  #counsel;
  #showsLastMove = true;
  /** The cards that a watcher has asked the robots to turn. */
  #owed = 0;
  #robotTimer = 0;
  #hidingTimer = 0;

  connectedCallback() {
    useArrowKeys(this.#cards);
    this.#cards.addEventListener("click", ({ target }) => {
      const card = target instanceof Element && target.closest(".card");
      if (card) this.#tap(Number(card.getAttribute("data-place")));
    });
    this.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#update();
      updateAddress();
    });
    onAction(this, { step: () => this.#step() });
    this.open("concentration");
  }

  get shared() {
    const challenge = words.ownScore(this.#game);
    return this.queryFor({ ...this.deal, turned: "", challenge }, NO_HELP);
  }

  /** @param {string[]} phrases */
  nameOf([who, memory, ...rest]) {
    const cards = this.deal.inputs.memory;
    const level = memory || (cards && `a memory of ${cards} cards`);
    const [robot, proviso = ""] = who.split(/(?<=robots?\b)/);
    return super.nameOf([level ? `${robot} with ${level}${proviso}` : who, ...rest]);
  }

  /** @param {Inputs} linked */
  fromLink(linked) {
    // Before there was a choice of help it was all on, and every deal had a number.
    const isEarly = !("chances" in linked || ["alone", "two"].includes(linked.you));
    const early = { ...this.declared.linkDefaults, show_seen: "true", chances: "true" };
    /** @type {Inputs} */
    const given = { ...(isEarly && early), ...linked };
    if ("memory" in given) given.memory = MEMORY_WORDS.get(given.memory) ?? given.memory;
    // This adds a memory that has no name to the menu.
    if (isWhole(given.memory)) this.fields.fill({ memory: given.memory });
    return given;
  }

  /** @param {Inputs} described */
  fromOurGame({ players = "2", memory2: memory, ...inputs }) {
    const most = this.declared.decks.pictures.length;
    const remarks = [
      Number(players) > 2 && "This table has two seats.",
      memory && "The robot has player 2’s memory.",
      Number(inputs.pairs) > most && `It has pictures for ${most} pairs.`,
    ];
    if (Number(inputs.pairs) > most) inputs.pairs = `${most}`;
    const you = players === "1" ? "alone" : "first";
    return { inputs: { ...inputs, memory, you }, remark: remarks.filter(Boolean).join(" ") };
  }

  lay() {
    clearTimeout(this.#hidingTimer);
    const game = this.#dealt();
    const places = this.deal.turned.split(/[\s,]+/).filter(Boolean);
    for (const place of places.slice(0, MOST_TURNED).map(Number)) {
      if (!game.canTurn(place)) break;
      game.turn(place);
    }
    if (game.turned.length < places.length) this.remark = BROKEN_MOVES;
    else if (this.deal.challenge)
      this.remark = words.challengeWords(this.#dealt(), this.deal.challenge);
    [this.#game, this.#owed, this.#showsLastMove] = [game, 0, true];
    this.advance(game.turned.join(" "), false);
    layCards(this.#cards, game.size);
    this.#cards.dataset.deck = this.deal.inputs.deck;
    this.#showHelp(undefined);
    this.#update();
  }

  #dealt() {
    const { you, deck, pairs, extra_turn } = this.deal.inputs;
    const { decks, players } = this.declared;
    const pictures = decks.pictures.slice(0, Number(pairs));
    const cards = deck === "pictures" ? [...pictures, ...pictures] : decks[deck];
    return new Game(cards, Number(this.deal.seed), players[you], extra_turn !== "false");
  }

  get #isWatching() {
    return this.deal.inputs.you === "watching";
  }

  /** @param {number} place */
  #tap(place) {
    if (this.#game.isOver) return;
    if (this.#isWatching) this.#step();
    else if (!this.#game.robotMoves) this.#game.canTurn(place) && this.#turn(place, true);
    else if (this.#counsel) this.#moveRobot(PAUSE_MS.hurried);
    else this.news = "It is the robot’s move, and it is not ready yet.";
  }

  #step() {
    this.#owed += 2 - ((this.#game.turned.length + this.#owed) % 2);
    if (this.#counsel) this.#moveRobot(PAUSE_MS.hurried);
  }

  /** @param {number} pause */
  #moveRobot(pause) {
    clearTimeout(this.#robotTimer);
    const place = this.#counsel?.robot[0];
    if (!place || (this.#isWatching && !this.#owed)) return;
    this.#robotTimer = window.setTimeout(() => {
      if (this.#isWatching) this.#owed--;
      this.#turn(place, this.#isWatching);
    }, pause);
  }

  /**
   * @param {number} place
   * @param {boolean} byReader
   */
  #turn(place, byReader) {
    this.#game.turn(place);
    this.advance(this.#game.turned.join(" "), byReader);
    this.#showsLastMove = true;
    this.#update();
    // The review will want Python, even if nothing before it does.
    solver.warmUp();
    clearTimeout(this.#hidingTimer);
    if (this.#isWatching) return;
    this.#hidingTimer = window.setTimeout(() => {
      this.#showsLastMove = false;
      this.#showCards();
    }, PAUSE_MS.afterMove);
  }

  /** Show the position, and ask the solver for whatever it needs. */
  #update() {
    const { help, deal } = this;
    const game = this.#game;
    clearTimeout(this.#robotTimer);
    this.#counsel = undefined;
    this.#showGame();
    const wanted = ["chances", "advice"].filter((name) => help[name] === "true");
    const marksMind = help.show_seen === "true" && Number(deal.inputs.memory) < game.size;
    const purpose = game.isOver
      ? "The review needs it."
      : game.robotMoves
        ? "The robot must wait for it."
        : (wanted.length || marksMind) && "The help needs it, but you can play on.";
    const inputs = { ...deal.inputs, seed: deal.seed, turned: deal.turned };
    this.#counsellor.ask(
      purpose ? { request: { task: "board", inputs, wanted }, purpose } : undefined,
    );
    if (!purpose) this.#showHelp(undefined);
  }

  /** @param {Counsel} [counsel] */
  #hear(counsel) {
    const { turned, firstCard } = this.#game;
    if (counsel && counsel.kept < turned.length) {
      this.advance(turned.slice(0, counsel.kept).join(" "), false);
      this.lay();
      this.remark = BROKEN_MOVES;
      return;
    }
    this.#counsel = counsel;
    this.#showHelp(counsel);
    this.#showCards();
    this.showReview(counsel?.review ?? []);
    const atStart = this.#isWatching || !turned.length ? PAUSE_MS.hurried : PAUSE_MS.afterMove;
    this.#moveRobot(firstCard ? PAUSE_MS.betweenCards : atStart);
  }

  #showCards() {
    const seen = this.help.show_seen === "true";
    const inMind = (seen && this.#counsel?.in_mind) || [];
    showCards(this.#cards, this.#game, { lastMove: this.#showsLastMove, seen, inMind });
  }

  #showGame() {
    const game = this.#game;
    this.#showCards();
    const mover = game.players.length > 1 && !game.isOver ? game.mover : -1;
    const scores = words
      .scores(game)
      .map((score, seat) => element("span", { "aria-current": seat === mover && "true" }, score));
    find(this, ".board__scores").replaceChildren(...scores);
    // A screen reader needs the cards named. On screen, their names would be a reminder.
    const [cards, next, outcome = ""] = words.news(game);
    const news = find(this, ".play__news");
    if (news.textContent !== `${cards} ${outcome} ${next}`) {
      const seen = element("span", { "aria-hidden": "true" }, outcome);
      news.replaceChildren(element("span", { class: "unseen" }, cards), " ", seen, ` ${next}`);
    }
    const log = find(this, ".board__log");
    const isOpen = game.isOver || this.#isWatching || this.help.show_seen === "true";
    const moves = isOpen ? game.moves : [];
    log.replaceChildren(...moves.map((move) => element("li", {}, words.narrate(game, move))));
    log.parentElement?.toggleAttribute("hidden", !moves.length);
    find(this, '[data-action="step"]').hidden = !this.#isWatching || game.isOver;
    say(find(this, ".board__advice"), "");
    if (!game.isOver) this.showEnding();
    else this.showEnding(words.result(game), words.challengeWords(game, this.deal.challenge));
  }

  /** @param {Counsel | undefined} counsel */
  #showHelp(counsel) {
    const isMarked = this.help.show_seen === "true" && counsel?.in_mind.length;
    const whose = this.#isWatching ? "both robots’ minds" : "the robot’s mind";
    find(this, ".board__key").textContent = isMarked ? `In ${whose}` : "";
    find(this, ".board__note").textContent = counsel?.note ?? "";
    find(this, ".figures").replaceChildren(...(counsel?.figures ?? []).map(drawValue));
    say(find(this, ".board__advice"), counsel?.advice ?? "");
  }
}
