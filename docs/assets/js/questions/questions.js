// <game-questions>: plain questions about a game, with every answer beneath them.

/** @import {Answer, Inputs, PlainAnswer, Update} from "../shared/types.js" */
/** @typedef {{answers: PlainAnswer[], places: Record<string, number[]>}} Prepared */

import { solver } from "../python/queue.js";
import { loadCharts } from "../results/result.js";
import { find, onAction } from "../shared/dom.js";
import { givenInputs, readQuery, siteRoot } from "../shared/links.js";
import { morph } from "../shared/morph.js";
import { describeOurGame, ourChoices, ourGame } from "../shared/our-game.js";
import { PreparedFile } from "../shared/prepared-file.js";
import { keep, updateAddress } from "../shared/state.js";
import { Status } from "../shared/status.js";
import { drawAnswers } from "./answers.js";
import { Fields } from "./fields.js";

/**
 * The build makes the same key, in questions.py.
 * @param {Inputs} asked
 */
const keyOf = (asked) => Object.values(asked).join("|");

export class GameQuestions extends HTMLElement {
  #name = this.getAttribute("name") ?? "";
  #game = this.#name.split(".")[0];
  /** Whether this is where the game is described. Other questionnaires only share some fields. */
  #describes = this.#name.endsWith(".our_game");
  #declared = JSON.parse(find(this, "script").textContent ?? "");
  #fields = new Fields(this, this.#declared.fields, () => this.#changed());
  #status = new Status(this);
  /** @type {PreparedFile<Prepared>} */
  #prepared = new PreparedFile(this.dataset.file);
  /** @type {PreparedFile<Record<string, unknown>>} The stored games that Python draws on. */
  #records = new PreparedFile(this.dataset.records);
  /** @type {Inputs} What the fields held when they were last read. */
  #asked = Object.fromEntries(this.#declared.usual);
  /** @type {{key: string, answers?: PlainAnswer[]}} The build's own answers are not kept. */
  #shown = { key: keyOf(this.#asked) };
  #touched = false;
  #cancelJob = () => {};

  connectedCallback() {
    for (const touch of ["pointerover", "focusin"]) {
      this.addEventListener(touch, () => this.#prepared.load());
    }
    onAction(this, {
      change: (pressed) => this.#takeAdvice(pressed),
      peek: () => find(this, ".answers").scrollIntoView({ block: "start" }),
      cancel: () => this.cancel(),
      retry: () => this.#answer(),
    });
    // Back can return to a page that the browser kept whole, and its address overrules.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.#touched ? this.#remember([]) : this.#start();
    });
    const earlier = keep(this.#name, {
      save: () => (this.#touched ? { form: this.#fields.state, result: this.#shown } : undefined),
      query: () =>
        this.#touched ? `?${new URLSearchParams(givenInputs(this.#asked))}` : undefined,
    });
    if (earlier) {
      this.#fields.state = earlier.form;
      if (earlier.result?.answers) this.#draw(earlier.result.key, earlier.result.answers);
      this.#adopt();
    }
    // The reader may have chosen before this script arrived.
    else if (this.#fields.edited) this.#changed();
    else this.#start();
  }

  cancel() {
    if (!this.#status.busy) return;
    this.#cancelJob();
    this.#status.show("done", "Cancelled.", { retry: true });
  }

  /** Follow the address, or failing that what is remembered of the game. */
  #start() {
    const linked = readQuery(location.search).inputs;
    const remark = this.#fields.open(linked);
    find(this, ".questions__remark").textContent = remark;
    if (this.#fields.names.some((name) => name in linked)) return this.#adopt();
    const remembered = ourChoices(this.#game).filter(([name]) => this.#fields.names.includes(name));
    this.#fields.open(Object.fromEntries(remembered));
    if (keyOf(this.#fields.read()) !== keyOf(this.#asked)) this.#adopt();
  }

  #changed() {
    const now = this.#fields.read();
    if (keyOf(now) === keyOf(this.#asked)) return;
    find(this, ".questions__remark").textContent = "";
    this.#adopt(Object.keys(now).filter((name) => now[name] !== this.#asked[name]));
  }

  /** @param {string[]} chosen The fields that the reader has just set. */
  #adopt(chosen = []) {
    this.#touched = true;
    this.#asked = this.#fields.read();
    this.#fields.showAsked();
    this.#remember(chosen);
    updateAddress();
    this.#answer();
  }

  /** @param {string[]} chosen */
  #remember(chosen) {
    const [before, now] = [ourGame(this.#game), this.#fields.description];
    const shared = Object.entries(now).filter(
      ([name]) => this.#describes || (chosen.includes(name) && before[name] !== null),
    );
    // The line names things in the order of the describing form.
    const order = this.#describes ? now : {};
    describeOurGame(this.#game, { ...order, ...before, ...Object.fromEntries(shared) });
  }

  /** @param {HTMLElement} pressed */
  #takeAdvice(pressed) {
    const inputs = JSON.parse(pressed.dataset.inputs ?? "{}");
    this.#fields.fill(inputs);
    this.#changed();
    // The answer under the changed field shows what the advice did, and outlasts the button.
    const group = find(this, `[name="${Object.keys(inputs)[0]}"]`).closest(".questions__group");
    find(group ?? this, ".answer").focus();
  }

  async #answer() {
    const inputs = this.#asked;
    const key = keyOf(inputs);
    let wanted = true;
    this.#cancelJob();
    this.#cancelJob = () => {
      wanted = false;
    };
    this.#fields.showError();
    if (key === this.#shown.key) return this.#rest();
    // Once the file has come an answer takes no time, and a word about it would only flicker.
    const slow = setTimeout(() => wanted && this.#hear(key, { type: "fetching" }));
    const prepared = await this.#prepared.loadSoon();
    clearTimeout(slow);
    if (!wanted) return;
    if (prepared && Object.hasOwn(prepared.places, key)) {
      const answers = prepared.places[key].map((place) => prepared.answers[place]);
      return this.#hear(key, { type: "answers", answers });
    }
    if (this.dataset.records) this.#hear(key, { type: "fetching" });
    const records = this.dataset.records ? await this.#records.load() : {};
    if (!wanted) return;
    if (!records) {
      const message = "The stored games did not download. Check your connection.";
      return this.#hear(key, { type: "failure", message });
    }
    const request = { task: /** @type {const} */ ("answer"), name: this.#name, inputs, records };
    this.#cancelJob = solver.submit(request, (message) => this.#hear(key, message));
  }

  /**
   * @param {string} key
   * @param {Update | Answer} message
   */
  #hear(key, message) {
    this.dataset.standing = "earlier";
    switch (message.type) {
      case "answers":
        this.#draw(key, message.answers);
        return this.#rest();
      case "refusal": {
        const besideField = this.#fields.showError(message.parameter, message.message);
        return this.#status.show("error", besideField ? "" : `${message.message}.`);
      }
      case "failure":
        return this.#status.show("error", message.message, { retry: true });
      case "fetching":
      case "loading":
      case "waiting":
      case "progress":
        return this.#status.working(message);
    }
  }

  #rest() {
    this.#status.show("done", "");
    this.dataset.standing = "current";
  }

  /**
   * @param {string} key
   * @param {PlainAnswer[]} answers
   */
  #draw(key, answers) {
    this.#shown = { key, answers };
    const groups = [...this.querySelectorAll(".questions__group")];
    const starts = groups.map((group) => Number(group.getAttribute("data-from")));
    groups.forEach((group, index) => {
      const some = answers.slice(starts[index], starts[index + 1]);
      morph(find(group, ".answers"), drawAnswers(some, siteRoot()));
    });
    find(this, ".questions__peek b").textContent = answers[0].headline ?? "";
    if (!this.querySelector(".result__no-chart")) return;
    loadCharts().then((loaded) => loaded && this.#shown.key === key && this.#draw(key, answers));
  }
}
