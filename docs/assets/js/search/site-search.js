// The header's search. While it is open it has a history entry of its own, which holds the query.
// So Back from a result returns to the results, and Back again to the reader's place on the page.

import { element, find, onAction } from "../shared/dom.js";
import { siteRoot } from "../shared/links.js";
import { counted } from "../shared/wording.js";
import { excerpt } from "./excerpt.js";
import { findPassages } from "./finding.js";

const [AT_A_TIME, MS_OF_PAUSE] = [8, 150];
const NOT_LOADED = "Search has not loaded. Check the connection, then press Enter to try again.";

export class SiteSearch extends HTMLElement {
  #dialog = /** @type {HTMLDialogElement} */ (find(this, "dialog"));
  #box = /** @type {HTMLInputElement} */ (find(this, "input"));
  #scroller = find(this, ".search__found");
  #list = find(this, "ol");
  #more = find(this, '[data-action="more"]');
  #timer = 0;
  #turn = 0;

  connectedCallback() {
    onAction(this, {
      open: () => this.#open(),
      close: () => this.#dialog.close(),
      more: async () => {
        const shown = this.#links().length;
        await this.#search(shown + AT_A_TIME);
        this.#links()[shown]?.focus();
      },
    });
    this.#box.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#turn += 1;
      this.dataset.state = "working";
      this.#timer = window.setTimeout(() => this.#search(), MS_OF_PAUSE);
    });
    find(this, "form").addEventListener("submit", async (event) => {
      event.preventDefault();
      // This also puts a phone's keyboard away.
      if (await this.#search()) this.#links()[0]?.focus();
    });
    this.#dialog.addEventListener("keydown", (event) => this.#onKey(event));
    this.#dialog.addEventListener("click", (event) => this.#onClick(event));
    this.#dialog.addEventListener("close", () => history.state?.search && history.back());
    addEventListener("popstate", () => this.#followHistory());
    this.#followHistory();
  }

  #links = () => [...this.#list.querySelectorAll("a")];

  #open() {
    history.pushState({ ...history.state, search: { query: this.#box.value } }, "");
    this.#dialog.showModal();
    this.#box.select();
  }

  async #followHistory() {
    const kept = history.state?.search;
    if (!kept) return this.#dialog.close();
    this.#box.value = kept.query;
    // The focus is bound for a result, so a phone's keyboard must not come up on the way.
    this.#box.readOnly = kept.chosen >= 0;
    if (!this.#dialog.open) this.#dialog.showModal();
    const drawn = await this.#search(kept.shown || AT_A_TIME);
    if (drawn) {
      this.#links()[kept.chosen]?.focus();
      this.#scroller.scrollTop = kept.scroll ?? 0;
      this.#remember(kept.chosen);
    }
    this.#box.readOnly = false;
  }

  #remember(chosen = -1) {
    if (!history.state?.search) return;
    const [query, shown, scroll] = [
      this.#box.value,
      this.#links().length,
      this.#scroller.scrollTop,
    ];
    history.replaceState({ ...history.state, search: { query, shown, scroll, chosen } }, "");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || event.key === "Escape")) return;
    // In a search box, Escape would only clear the query.
    event.preventDefault();
    if (!step) return this.#dialog.close();
    /** @type {HTMLElement[]} */
    const stops = [this.#box, ...this.#links()];
    stops[stops.indexOf(find(this, ":focus")) + step]?.focus();
  }

  /** @param {MouseEvent} event */
  #onClick({ target, ctrlKey, metaKey, shiftKey }) {
    if (target === this.#dialog) return this.#dialog.close();
    const link = target instanceof Element && target.closest("a");
    if (!link || ctrlKey || metaKey || shiftKey) return;
    this.#remember(this.#links().indexOf(link));
    if (link.href !== location.href) return;
    // A link to the present address replaces its entry, so give it one that can be spared.
    history.pushState({ ...history.state, search: undefined }, "");
    this.#dialog.close();
  }

  /** Show the first results. Says whether it did, since a later query may overtake it. */
  async #search(wanted = AT_A_TIME) {
    clearTimeout(this.#timer);
    const [turn, query] = [++this.#turn, this.#box.value.trim()];
    const status = find(this, '[role="status"]');
    this.dataset.state = "working";
    if (query && !this.#links().length) status.textContent = "Searching…";
    const found = await read(query, wanted).catch(() => undefined);
    if (turn !== this.#turn) return false;
    this.dataset.state = found ? "done" : "error";
    status.textContent = found ? summary(query, found) : NOT_LOADED;
    this.#list.replaceChildren(...(found?.passages.map(drawPassage) ?? []));
    this.#more.hidden = !found || found.count <= wanted;
    if (wanted === AT_A_TIME) this.#scroller.scrollTop = 0;
    this.#remember();
    return true;
  }
}

/**
 * @param {string} query
 * @param {number} wanted
 */
async function read(query, wanted) {
  const { hits, unknown } = query ? await findPassages(query) : { hits: [], unknown: [] };
  // Pagefind takes a part of its index that it cannot fetch for an empty one.
  if (query && !hits.length && !navigator.onLine) throw new Error("Offline");
  const passages = await Promise.all(hits.slice(0, wanted).map((hit) => hit.data()));
  return { count: hits.length, unknown, passages };
}

/**
 * @param {string} query
 * @param {{count: number, unknown: string[]}} found
 */
function summary(query, { count, unknown }) {
  if (!query) return "";
  if (!count) return `Nothing found for “${query}”. Try fewer words, or other ones.`;
  const without = unknown.length ? `, without “${unknown.join("” or “")}”` : "";
  return counted(count, "result") + without;
}

/** @param {import("./finding.js").Passage} passage */
function drawPassage(passage) {
  const { name, title = name, place } = passage.meta;
  const href = siteRoot() + passage.raw_url.slice(1);
  const link = element("a", { href }, title, " ", place && element("small", {}, place));
  return element("li", {}, link, excerpt(passage));
}
