// Each game's description, which follows the reader for the life of the tab.

import { element } from "./dom.js";
import { siteRoot } from "./links.js";
import { recall, remember } from "./state.js";

/**
 * @typedef {Record<string, {value: string, phrase: string} | null>} Remembered By field: its value
 *   and its part of the line, or null if the game as described does not ask for it.
 */

const CHANGED = "our-game";

/** @param {string} game */
export const ourGame = (game) => /** @type {Remembered} */ (recall(`our ${game}`) ?? {});

/**
 * The value of each field that the game as described asks for.
 * @param {string} game
 * @returns {[name: string, value: string][]}
 */
export const ourChoices = (game) =>
  Object.entries(ourGame(game)).flatMap(([name, entry]) => (entry ? [[name, entry.value]] : []));

/**
 * @param {string} game
 * @param {Remembered} description
 */
export function describeOurGame(game, description) {
  remember(`our ${game}`, description);
  dispatchEvent(new Event(CHANGED));
}

/** <our-game-line game="war">: the description in one line, once the reader has given one. */
export class OurGameLine extends HTMLElement {
  connectedCallback() {
    // Back can return to a page that the browser kept whole.
    addEventListener("pageshow", () => this.#show());
    // To appear now would push the form from under the reader's finger.
    addEventListener(CHANGED, () => this.hasChildNodes() && this.#show());
    this.#show();
  }

  #show() {
    const game = this.getAttribute("game") ?? "";
    const phrases = Object.values(ourGame(game)).flatMap((each) => each?.phrase || []);
    if (!phrases.length) return this.replaceChildren();
    const followed = document.querySelector("game-questions, .play");
    this.replaceChildren(
      element("b", {}, "Our game: "),
      `${phrases.join(" · ")}. `,
      element("a", { href: `${siteRoot()}${game}/our-game/` }, "Change our game"),
      followed ? "" : element("small", {}, "The numbers on this page do not follow your choices."),
    );
  }
}
