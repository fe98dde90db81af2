// What both games' tables do: settings, new deals, undoing, links, and coming back to a game.

/** @import {Inputs, PlainAnswer} from "../shared/types.js" */

import { drawAnswers } from "../questions/answers.js";
import { Fields } from "../questions/fields.js";
import { copy } from "../shared/clipboard.js";
import { find, onAction, say } from "../shared/dom.js";
import { givenInputs, readQuery, siteRoot } from "../shared/links.js";
import { ourChoices } from "../shared/our-game.js";
import { keep, updateAddress } from "../shared/state.js";
import { freshSeed, isWhole, plainly } from "./linked.js";

/**
 * @typedef {object} Deal All that is needed to lay a game out again.
 * @property {Inputs} inputs
 * @property {string} seed
 * @property {string} turned How far it has got, in the game's own terms.
 * @property {string} challenge The score of the friend who sent it.
 * @property {boolean} isValued The reader has played in it or was sent it, so it is not to be lost.
 */

/** @abstract */
export class GameTable extends HTMLElement {
  declared = JSON.parse(find(this, '[type="application/json"]').textContent ?? "");
  fields = new Fields(find(this, "form"), this.declared.fields, () => this.#settingsChanged());
  deal = this.#freshDeal();
  /** @type {{deal: Deal, label: string} | undefined} */
  #undo;
  /** @type {HTMLInputElement[]} */
  #switches = [...this.querySelectorAll("input")];

  /** Lay out `deal`, which has been replaced. */
  lay() {}

  /** The address by which others reach the same deal. */
  get shared() {
    return this.#query({ ...this.deal, turned: "", challenge: "" });
  }

  /**
   * The settings that a link means.
   * @param {Inputs} linked
   */
  fromLink(linked) {
    return linked;
  }

  /**
   * The settings nearest to the reader's own game, and a word on what could not be followed.
   * @param {Inputs} described
   * @returns {{inputs: Inputs, remark: string}}
   */
  fromOurGame(described) {
    return { inputs: described, remark: "" };
  }

  /** @param {string} game */
  open(game) {
    onAction(this, {
      deal: () => this.replace(this.#freshDeal(), "Undo the new deal"),
      again: () => this.replace({ ...this.deal, turned: "" }, "Undo starting again"),
      start: () => this.#start(),
      undo: () => this.#undo && this.replace(this.#undo.deal, "Back to the other game"),
      review: () => find(this, ".play__review").scrollIntoView({ block: "start" }),
      "copy-link": (pressed) => copy(location.origin + location.pathname + this.shared, pressed),
    });
    const earlier = keep(this.id, {
      save: () => ({ deal: this.deal, undo: this.#undo, form: this.fields.state, on: this.help }),
      // An untouched page keeps its plain address, so that a bookmark of it deals afresh.
      query: () => (this.deal.isValued || location.search ? this.#query(this.deal) : undefined),
    });
    const linked = plainly(readQuery(location.search).inputs);
    if (earlier) {
      [this.deal, this.#undo, this.help] = [earlier.deal, earlier.undo, earlier.on];
      this.fields.state = earlier.form;
    } else if ([...this.fields.names, "seed", "turned"].some((name) => name in linked)) {
      this.#followLink(this.fromLink(linked));
    } else {
      this.#followOurGame(game);
    }
    this.#show();
    const { earlyTaps = [] } = /** @type {{earlyTaps?: Element[]}} */ (this);
    for (const tapped of earlyTaps) tapped.closest("button")?.click();
  }

  /** @returns {Inputs} Whether each switch is on. */
  get help() {
    return Object.fromEntries(this.#switches.map((each) => [each.dataset.help, `${each.checked}`]));
  }

  set help(on) {
    for (const each of this.#switches) each.checked = on[each.dataset.help ?? ""] === "true";
  }

  /** @param {string} text */
  set remark(text) {
    say(find(this, ".play__remark"), text);
  }

  /** @param {string} text */
  set news(text) {
    say(find(this, ".play__news"), text);
  }

  /**
   * Note how far the game has got.
   * @param {string} turned
   * @param {boolean} byReader
   */
  advance(turned, byReader) {
    this.deal = { ...this.deal, turned, isValued: this.deal.isValued || byReader };
    this.#showSettings();
    updateAddress();
  }

  /**
   * Put another game on the table. One that is worth keeping can be brought back.
   * @param {Deal} deal
   * @param {string} label
   */
  replace(deal, label) {
    const isSame = this.#query(deal) === this.#query(this.deal);
    const isWorthMore = this.deal.turned || this.deal.challenge || !this.#undo;
    if (this.deal.isValued && !isSame && isWorthMore) this.#undo = { deal: this.deal, label };
    else if (deal === this.#undo?.deal) this.#undo = undefined;
    this.deal = deal;
    this.remark = "";
    const pressed = document.activeElement;
    this.#show();
    this.#turnToTable(pressed instanceof HTMLElement && !pressed.offsetParent);
  }

  /**
   * Put the ending on the table, or with no result take it away.
   * @param {string} [result]
   * @param {string} [detail]
   */
  showEnding(result = "", detail = "") {
    const ending = find(this, ".play__ending");
    const isNew = result && ending.hidden;
    ending.hidden = !result;
    find(this, ".play__result").textContent = result;
    find(this, ".play__detail").textContent = detail;
    if (isNew && find(this, ".play__game").matches(":focus-within")) {
      find(this, ".play__result").focus();
    }
  }

  /** @param {PlainAnswer[]} answers */
  showReview(answers) {
    const review = answers.length ? [drawAnswers(answers, siteRoot())] : [];
    find(this, ".play__review").replaceChildren(...review);
    find(this, '[data-action="review"]').hidden = !answers.length;
  }

  /**
   * The game in words.
   * @param {string[]} phrases What each setting says.
   */
  nameOf(phrases) {
    return phrases.filter(Boolean).join(", ");
  }

  /**
   * @param {Deal} deal
   * @param {Inputs} help
   */
  queryFor({ inputs, seed, turned, challenge }, help) {
    return `?${new URLSearchParams(givenInputs({ ...inputs, seed, turned, challenge, ...help }))}`;
  }

  /** @param {Deal} deal */
  #query(deal) {
    return this.queryFor(deal, this.help);
  }

  /** @returns {Deal} */
  #freshDeal() {
    const inputs = this.fields.read();
    return { inputs, seed: freshSeed(), turned: "", challenge: "", isValued: false };
  }

  /** @param {Inputs} linked */
  #followLink(linked) {
    const { seed = freshSeed(), turned = "", challenge = "", ...rest } = linked;
    this.help = rest;
    for (const name of Object.keys(this.help)) delete rest[name];
    this.remark = this.fields.open(isWhole(seed) ? rest : { ...rest, seed });
    const fresh = { ...this.#freshDeal(), isValued: true };
    // Moves and a score mean nothing in another game.
    const isMisread = Object.keys(fresh.inputs).some(
      (name) => name in rest && rest[name] !== fresh.inputs[name],
    );
    if (!isWhole(seed)) this.deal = fresh;
    else if (isMisread) this.deal = { ...fresh, seed };
    else this.deal = { ...fresh, seed, turned, challenge: isWhole(challenge) ? challenge : "" };
  }

  /** @param {string} game */
  #followOurGame(game) {
    const { inputs, remark } = this.fromOurGame(Object.fromEntries(ourChoices(game)));
    // The reader may have chosen before this script arrived.
    if (!this.fields.edited) this.fields.open(inputs);
    this.deal = this.#freshDeal();
    this.remark = remark;
  }

  get #isAsSet() {
    return JSON.stringify(this.fields.read()) === JSON.stringify(this.deal.inputs);
  }

  #settingsChanged() {
    if (this.deal.isValued) return this.#showSettings();
    this.deal = this.#freshDeal();
    this.remark = "";
    this.#show();
  }

  #start() {
    if (this.#isAsSet && find(this, ".play__ending").hidden) return this.#turnToTable(true);
    this.replace(this.#freshDeal(), "Undo the new deal");
    this.#turnToTable(true);
  }

  /** @param {boolean} takesFocus */
  #turnToTable(takesFocus) {
    const first = '.card[tabindex="0"], [data-action="turn"]';
    if (takesFocus) find(this, first).focus({ preventScroll: true });
    find(this, ".play__table").scrollIntoView({ block: "nearest" });
  }

  #show() {
    /** @type {import("../questions/fields.js").Field[]} */
    const fields = this.declared.fields;
    const phrases = fields.map(({ name, phrases }) => phrases[this.deal.inputs[name]] ?? "");
    find(this, ".play__title span").textContent = this.nameOf(phrases);
    const undo = find(this, '[data-action="undo"]');
    undo.hidden = !this.#undo;
    undo.textContent = this.#undo?.label ?? "";
    this.#showSettings();
    this.showReview([]);
    this.lay();
    updateAddress();
  }

  #showSettings() {
    this.fields.showAsked();
    say(find(this, ".play__next"), this.#isAsSet ? "" : "These are for your next game.");
  }
}
