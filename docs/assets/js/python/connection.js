// One worker's life. Whatever goes wrong with it ends in a single "failure" message.

/** @import {Request, Settings, WorkerMessage} from "../shared/types.js" */
import { noNetwork } from "./download.js";
import { keepSnapshot, snapshotSeal } from "./snapshot.js";

// How long the worker may be silent. Every chunk of a download breaks the silence, so a slow
// connection is not mistaken for a stalled one.
const PATIENCE_MS = { script: 30_000, download: 20_000, start: 60_000, work: 120_000 };
const STALLED = "The download of Python has stalled. Check your connection.";
const NOT_LOADED = "Python could not be loaded. If the site has been updated, reload the page.";
const DIED = "Python stopped unexpectedly. The device may have run out of memory.";
const CODE_DIED =
  "Python stopped unexpectedly. Your code may have used too much memory, " +
  "or its recursion may have gone deeper than this browser allows.";

export class Connection {
  ready = false;
  /** @type {Worker | undefined} */
  #worker;
  #closed = false;
  #onMessage;
  #timer = 0;
  #watchesWork = false;
  #lockHeld = false;
  #ranReadersCode = false;

  /**
   * @param {(message: WorkerMessage) => void} onMessage
   * @param {Settings} settings
   */
  constructor(onMessage, settings) {
    this.#onMessage = onMessage;
    if (typeof WebAssembly !== "object") {
      this.#failSoon("Python needs WebAssembly, which this browser lacks or has turned off.");
      return;
    }
    try {
      const { worker, events } = takeHeadStart(settings) ?? startWorker(settings);
      this.#worker = worker;
      worker.onmessage = worker.onerror = (/** @type {Event} */ event) => this.#hear(event);
      queueMicrotask(() => {
        for (const event of events) this.#hear(event);
      });
      this.#expectNews(PATIENCE_MS.script, STALLED);
    } catch {
      this.#failSoon("This browser cannot run Python in the background.");
    }
  }

  /** @param {Request} request */
  send(request) {
    this.#ranReadersCode ||= request.task === "run";
    // Calculations report progress, so silence can stand in for the lock. A reader's code need not.
    this.#watchesWork = !this.#lockHeld && request.task !== "run";
    if (this.#watchesWork) this.#expectNews(PATIENCE_MS.work, DIED);
    this.#worker?.postMessage(request);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#worker?.terminate();
  }

  get #ifItDies() {
    return this.#ranReadersCode ? CODE_DIED : DIED;
  }

  /** @param {Event} event */
  #hear(event) {
    const message = event instanceof MessageEvent && event.data;
    if (message?.type === "snapshot") {
      // A reader's code can post any message, and may have come from a stranger's link.
      if (!this.#ranReadersCode) keepSnapshot(message);
    } else if (message) this.#receive(message);
    else if (this.ready) this.#fail(this.#ifItDies);
    else whyNotLoaded().then((message) => this.#fail(message));
  }

  /** @param {WorkerMessage} message */
  #receive(message) {
    if (this.#closed) return;
    clearTimeout(this.#timer);
    if (message.type === "loading") {
      if (message.share !== 1) this.#expectNews(PATIENCE_MS.download, STALLED);
      else this.#expectNews(PATIENCE_MS.start, "Python did not finish starting.");
    } else if (message.type === "progress" || message.type === "draft") {
      if (this.#watchesWork) this.#expectNews(PATIENCE_MS.work, DIED);
    } else if (message.type === "ready") {
      this.ready = true;
      if (message.lock) this.#watchLock(message.lock);
    } else if (message.type === "failure") {
      this.close();
    }
    this.#onMessage(message);
  }

  /**
   * A worker can die without any event. It holds this lock for life, so getting it is the sign.
   * @param {string} name
   */
  #watchLock(name) {
    this.#lockHeld = true;
    navigator.locks.request(name, () => this.#fail(this.#ifItDies)).catch(() => {});
  }

  /**
   * @param {number} milliseconds
   * @param {string} message
   */
  #expectNews(milliseconds, message) {
    this.#timer = window.setTimeout(() => this.#fail(message), milliseconds);
  }

  /** @param {string} message */
  #failSoon(message) {
    queueMicrotask(() => this.#fail(message));
  }

  /** @param {string} message */
  #fail(message) {
    this.#receive({ type: "failure", message });
  }
}

/** A worker's error does not say whether the server answered, so this asks again. */
function whyNotLoaded() {
  return fetch(new URL(WORKER_FILE, import.meta.url), { method: "HEAD", cache: "no-store" }).then(
    () => NOT_LOADED,
    () => `Python could not be loaded, because ${noNetwork()}.`,
  );
}

/** @param {Settings} settings */
function startWorker(settings) {
  const url = new URL(WORKER_FILE, import.meta.url);
  // A worker's script cannot be fetched with `cache`, but a new query has the same effect.
  if (settings.cache === "reload") url.search = `${Date.now()}`;
  const worker = new Worker(url, { type: "module" });
  worker.postMessage({ ...settings, seal: snapshotSeal() });
  return { worker, events: [] };
}

/** @param {Settings} settings */
function takeHeadStart({ wholeLibrary }) {
  if (wholeLibrary) return undefined;
  const started = globalThis.headStart;
  globalThis.headStart = undefined;
  return started;
}
