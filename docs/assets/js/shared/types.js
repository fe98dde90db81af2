// The shapes of what the solver, the worker and the page pass to one another.

/**
 * @typedef {{kind: "summary", text: string, main: string[], picture: string,
 *   question: string}} Summary
 * @typedef {{kind: "note", text: string}} Note
 * @typedef {{kind: "figure", field: string, label: string, text: string, detail: string,
 *   aside: string, exact: string | null, rounded: boolean}} Figure
 * @typedef {{kind: "table", name: string, title: string, columns: string[], rows: string[][],
 *   likely: number}} Table
 * @typedef {{name: string, mark: "line" | "bars" | "dots" | "backdrop",
 *   points: [number, number][], texts: string[], labels?: Record<number, string>}} Series
 * @typedef {{kind: "chart", name: string, key: string, title: string, x: string, y: string,
 *   series: Series[], scale: "percent" | "linear" | "log", level: [number, string] | null,
 *   labels?: Record<number, string>, readings?: Record<string, Series[]>,
 *   slider?: number | null, marks?: [number, string][], step?: number}} Chart
 * @typedef {{kind: "shares", key: string,
 *   parts: {label: string, share: number, text: string}[]}} Shares
 * @typedef {{kind: "coins", key: string, count: number, text: string}} Coins
 * @typedef {{kind: "grid", name: string, key: string, title: string, axes: string[],
 *   cells: string[][], legend: Record<string, string>, marked: number[]}} Grid
 * @typedef {{kind: "link", text: string, calculation: string, inputs: Inputs}} Link
 * @typedef {{trick: number, text: string, laid: string[], winner: number | null,
 *   hands: string[], won: string[]}} Frame
 * @typedef {{kind: "replay", key: string, frames: Frame[], tricks: number, ending: string,
 *   jumps: [number, string][]}} Replay
 * @typedef {Summary | Note | Figure | Table | Chart | Shares | Coins | Grid | Link | Replay} Block
 */

/**
 * @typedef {Record<string, string>} Inputs Each parameter's value as it is typed.
 * @typedef {{calculation: string, title: string, version: string, inputs: Inputs,
 *   described: [string, string][]}} Provenance
 * @typedef {{name: string, title: string, headings: string[], csv?: string, href?: string}} Download
 *   Python gives the text. The build puts that in a file, and gives its path in the site.
 * @typedef {Provenance & {view: Block[], downloads: Download[], python: string, command: string,
 *   checkable: boolean}} Result
 * @typedef {{root: string, chart?: string | null, reading?: string}} Setting Where a result is
 *   drawn: the way to the site's root, the one chart to show, and how distributions are read.
 */

/**
 * @typedef {object} Counsel What the solver says of a position in Concentration.
 * @property {number} kept How many of the cards that were turned could have been.
 * @property {number[]} robot The places that a robot turns next, if it is a robot's move.
 * @property {number[]} in_mind The places in the mind of a robot that can forget.
 * @property {string} note What the figures assume.
 * @property {Figure[]} figures
 * @property {string} advice
 * @property {PlainAnswer[]} review
 */

/**
 * @typedef {{kind: "meters", title: string,
 *   rows: {label: string, share: number, text: string, marked: boolean}[]}} Meters
 * @typedef {{question: string, sentence?: string, headline?: string, picture?: Block | Meters,
 *   points?: string[], basis?: string, change?: [string, Inputs], link?: [string, string]}} PlainAnswer
 */

/**
 * @typedef {{task: "calculate" | "check", calculation: string, inputs: Inputs}
 *   | {task: "board", inputs: Inputs, wanted: string[]}
 *   | {task: "answer", name: string, inputs: Inputs, records: object}
 *   | {task: "take-back", text: string}
 *   | {task: "run", code: string}} Request
 * @typedef {{type: "waiting"} | {type: "fetching"} | {type: "loading", share?: number}
 *   | {type: "progress", share?: number}} Stage
 * @typedef {Stage | {type: "draft", result: Result} | {type: "output", text: string}} Update
 * @typedef {{type: "result", result: Result}
 *   | {type: "counsel", counsel: Counsel}
 *   | {type: "answers", answers: PlainAnswer[]}
 *   | {type: "text", text: string}
 *   | {type: "ran", traceback: string}
 *   | {type: "verdict", agrees: boolean | null, message: string}
 *   | {type: "refusal", parameter: string, message: string}
 *   | {type: "failure", message: string}} Answer
 * @typedef {Update | Answer | {type: "ready", lock?: string}} WorkerMessage
 */

/**
 * @typedef {{cache: RequestCache, wholeLibrary: boolean}} Settings
 * @typedef {{runtime: string, memory: Blob}} Snapshot
 * @typedef {{url: string, size: number, sha256: string}} RuntimeFile
 * @typedef {{files: Record<"glue" | "wasm" | "core" | "stdlib" | "solver" | "wholeSolver",
 *   RuntimeFile>, info: import("pyodide").Lockfile["info"]}} Runtime
 */

export {};
