// The worker: starts Python, then answers one request at a time.

/** @import {RuntimeFile, Settings, WorkerMessage} from "../shared/types.js" */
import { loadPyodide } from "pyodide";
import { inflated, inflating } from "../shared/inflating.js";
import { download } from "./download.js";
import { findSnapshot, withoutZeros } from "./snapshot.js";

const SOLVER_PATH = "/lib/cardodds.zip";
const FIRST_START = `import sys; sys.path.insert(0, "${SOLVER_PATH}"); import cardodds.browser.serving`;
const IMPORT_THE_REST = `from cardodds import catalogue
for name in catalogue.NAMES: catalogue.find(name)`;
// A snapshot would repeat its random numbers, and may know only the calculators' smaller archives.
const FRESHEN = `import sys
if "random" in sys.modules: sys.modules["random"].seed()
for finder in filter(None, sys.path_importer_cache.values()): finder.invalidate_caches()`;
// Python never gives memory back, and a copy of what a large calculation left is not worth keeping.
const MOST_SNAPSHOT_BYTES = 40e6;
const MS_BETWEEN_UPDATES = 100;
// What Chromium and Safari say, and what Firefox says, when the browser's own stack is full.
const STACK_FULL = /call stack|too much recursion/i;
const TOO_DEEP =
  "Python stopped: the recursion went deeper than this browser allows. " +
  "Use a loop, or work out the small cases first and keep them with @cache.";

/** @param {WorkerMessage} message */
const post = (message) => self.postMessage(message);

/**
 * Start to download each file, and report on them all together.
 * @param {RuntimeFile[]} files
 * @param {RequestCache} cache
 */
function downloadAll(files, cache) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let posted = 0;
  /** @param {number} bytes */
  function onChunk(bytes) {
    received += bytes;
    if (received < total && performance.now() - posted < MS_BETWEEN_UPDATES) return;
    posted = performance.now();
    post({ type: "loading", share: received / total });
  }
  post({ type: "loading", share: 0 });
  return files.map((file) => download(file, cache, onChunk));
}

/**
 * Pyodide cannot be handed its WebAssembly or its library, so the calls that load them stand aside.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {ArrayBuffer} library
 * @returns {() => void} Puts them back.
 */
function supply(compiled, library) {
  const [realFetch, realInstantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  // A real response would copy the library.
  const held = Object.assign(new Response(), { arrayBuffer: async () => library });
  self.fetch = async (url) => (/\.(wasm|zip)$/.test(`${url}`) ? held : realFetch(url));
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    // Pyodide would swallow this failure, and never finish.
    const instance = await WebAssembly.instantiate(module, imports).catch(giveUp);
    return { module, instance };
  };
  return () => {
    [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  };
}

/** @param {Settings & {seal: string | null}} settings */
async function start({ cache, wholeLibrary, seal }) {
  if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly");
  const { files, info } = RUNTIME;
  const archives = wholeLibrary ? [files.stdlib, files.wholeSolver] : [files.core, files.solver];
  const downloads = downloadAll([files.glue, ...archives, files.wasm], cache);
  const [glue, stdlib, solver, wasm] = downloads;
  const compiled = wasm.then((bytes) =>
    WebAssembly.compileStreaming(inflating(bytes, "application/wasm")),
  );

  const runtime = Object.values(files).reduce((all, file) => all + file.sha256.slice(0, 8), "");
  // After a failure nothing that is cached is trusted.
  const snapshot = findSnapshot(runtime, cache === "reload" ? null : seal);

  async function startPyodide() {
    const [{ default: createPyodideModule }, library, memory] = await Promise.all([
      glue.then(
        (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }))),
      ),
      stdlib.then(inflated),
      snapshot,
    ]);
    const restore = supply(compiled, library);
    const started = await loadPyodide({
      indexURL: new URL("../runtime/", import.meta.url).href,
      lockFileContents: { info, packages: {} },
      createPyodideModule,
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    });
    restore();
    return started;
  }

  // A failed download ends this wait at once. Pyodide itself would wait for ever.
  const archive = solver.then(inflated);
  const [pyodide] = await Promise.all([startPyodide(), archive, compiled, ...downloads]);
  pyodide.FS.writeFile(SOLVER_PATH, new Uint8Array(await archive));
  const isLater = await snapshot;
  const run = (/** @type {string} */ code) =>
    pyodide.runPython(code, { globals: pyodide.toPy({}) });
  if (!isLater) run(FIRST_START);
  if (wholeLibrary) run(FRESHEN);

  let isDue = !isLater && Boolean(self.caches);
  function snapshotIfDue() {
    if (!isDue) return;
    isDue = false;
    if (!wholeLibrary) run(IMPORT_THE_REST);
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    if (memory.length > MOST_SNAPSHOT_BYTES) return;
    self.postMessage({ type: "snapshot", runtime, memory: withoutZeros(memory) });
  }
  // A reader's code must leave no trace in it. A calculator's first answer must not wait for it.
  if (wholeLibrary) snapshotIfDue();
  const { serve } = pyodide.pyimport("cardodds.browser.serving");
  return (/** @type {unknown} */ request) => {
    serve(JSON.stringify(request), (/** @type {string} */ json) => post(JSON.parse(json)));
    snapshotIfDue();
  };
}

/** @returns {Promise<string | undefined>} The name of a lock that this worker holds for life. */
function holdLock() {
  const name = `cardodds-${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    const hold = () => new Promise(() => resolve(name));
    navigator.locks.request(name, hold).catch(() => resolve(undefined));
  });
}

/** @param {unknown} error */
const lastLine = (error) =>
  (error instanceof Error ? error.message : `${error}`).trim().split("\n").pop();

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function giveUp(error) {
  post({ type: "failure", message: `Python could not start: ${lastLine(error)}.` });
  return new Promise(() => {});
}

/** @param {MessageEvent<Parameters<typeof start>[0]>} first */
self.onmessage = async (first) => {
  self.onunhandledrejection = ({ reason }) => giveUp(reason);
  try {
    const serve = await start(first.data);
    self.onunhandledrejection = null;
    self.onmessage = ({ data }) => {
      try {
        serve(data);
      } catch (error) {
        const cause = `${lastLine(error)}`;
        const message = STACK_FULL.test(cause) ? TOO_DEEP : `Python stopped: ${cause}.`;
        post({ type: "failure", message });
      }
    };
    post({ type: "ready", lock: await holdLock() });
  } catch (error) {
    giveUp(error);
  }
};
