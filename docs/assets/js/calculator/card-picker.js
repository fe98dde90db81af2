// <card-picker>: a card of each rank to press. It only types into the field beside it.

/** @import {CardCalculator} from "./calculator.js" */
/** @import {GameQuestions} from "../questions/questions.js" */

import { cardName, drawCard } from "../cards/card.js";
import { solver } from "../python/queue.js";
import { useArrowKeys } from "../shared/arrow-keys.js";
import { button, element, find, fold, onAction } from "../shared/dom.js";

// Suits take no part in War, so there is no need to ask for one.
const RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2", "Joker"];
/** @param {string} text */
const isAllPicked = (text) => text.split(/[\s,]+/).every((word) => !word || RANKS.includes(word));

export class CardPicker extends HTMLElement {
  #cards = RANKS.map((rank) =>
    element(
      "button",
      { type: "button", value: rank, tabindex: rank === "A" ? 0 : -1 },
      drawCard(rank),
    ),
  );
  #news = element("span", { class: "picker__news", role: "status" });
  /** Presses take effect in order, even if one has to wait for the solver. */
  #presses = Promise.resolve();

  connectedCallback() {
    if (this.childElementCount) return;
    const label = this.#field.labels?.[0].textContent ?? "";
    const named = { class: "picker__cards", role: "toolbar", "aria-label": `${label}: add a card` };
    const row = element("div", named, ...this.#cards);
    const edits = [button("take-back", "Take one back"), button("empty", "Clear")];
    const actions = element("div", { class: "actions" }, ...edits, this.#news);
    // Only the form's first picker starts open, so that a phone has room for the answer.
    const open = this.closest("form")?.querySelector("card-picker") === this;
    this.append(fold({ class: "picker", open }, "Pick cards", row, actions));
    for (const card of this.#cards) {
      const name = cardName(card.value);
      card.setAttribute("aria-label", name);
      card.addEventListener("click", () => this.#inTurn(() => this.#add(card.value)));
    }
    useArrowKeys(row);
    row.addEventListener("focusout", () => this.#news.replaceChildren());
    onAction(this, {
      "take-back": () => this.#inTurn(() => this.#takeBack()),
      empty: () => this.#inTurn(() => this.#type("", "Cleared.")),
    });
  }

  /** @param {() => void | Promise<void>} press */
  #inTurn(press) {
    this.#presses = this.#presses.then(press);
  }

  /** @param {string} rank */
  #add(rank) {
    const text = this.#field.value.replace(/[\s,;]+$/, "");
    // Without a comma, "four" and "K" or "A" and "Joker" would make a phrase.
    const gap = !text || (isAllPicked(text) && rank !== "Joker") ? " " : ", ";
    this.#type(text + gap + rank, `Added: ${cardName(rank)}.`);
  }

  /** Only the solver knows the last card of what the reader typed. */
  async #takeBack() {
    const text = this.#field.value;
    if (isAllPicked(text)) return this.#type(text.replace(/[\s,]*\w+[\s,]*$/, ""), "Taken back.");
    this.#news.replaceChildren("Reading the cards…");
    const calculator = /** @type {CardCalculator | GameQuestions} */ (this.closest(".panel"));
    /** @type {string | undefined} */
    const shorter = await new Promise((resolve) => {
      solver.submit({ task: "take-back", text }, (message) => {
        // The games ahead in the queue are for the hand that is about to change.
        if (message.type === "waiting") calculator.cancel();
        else if (message.type === "text") resolve(message.text);
        else if (message.type === "failure") resolve(undefined);
      });
    });
    if (shorter !== undefined && this.#field.value === text)
      return this.#type(shorter, "Taken back.");
    this.#news.replaceChildren("Nothing was taken back.");
    this.#field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @returns {HTMLTextAreaElement} */
  get #field() {
    return find(this.parentElement ?? this, "[name]");
  }

  /**
   * @param {string} text
   * @param {string} news
   */
  #type(text, news) {
    const field = this.#field;
    if (field.value === text.trim()) return;
    field.value = text.trim();
    this.#news.replaceChildren(news);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
