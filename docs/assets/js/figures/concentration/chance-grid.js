// The first robot's chance in every position, and the recurrence at one of them.

/** @import {Position} from "./robot-parts.js" */
/**
 * @typedef {{a: number, b: number, m: number, k: number, mover: number}} State
 * @typedef {[chance: string, scorer: number | null, nextMover: number, ...Position]} Outcome
 *   Its seats are counted from the mover.
 * @typedef {object} Data
 * @property {Omit<State, "mover">} start
 * @property {{wins: number[][], outcomes: Record<string, Outcome>}[][]} positions By m and k. `wins`
 *   has places in `values`, by the mover and then by the first robot's lead, from −m − 1 to m + 1.
 * @property {string[]} values Each chance as "fraction;percentage;whole percentage".
 */

import { element } from "../../shared/dom.js";
import { capital } from "../../shared/wording.js";
import {
  BOLD,
  choice,
  LEFT,
  label,
  pick,
  picture,
  RIGHT,
  SMALL,
  span,
  svg,
  tile,
} from "../parts.js";
import { positionGrid, SEATS } from "./robot-parts.js";

const HIGHEST_SCORE = 99;
const OUTCOMES = ["hit", "lucky", "gift", "blank"];
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LEADS_TO = { stroke: "currentColor", "stroke-width": 1.5, "stroke-dasharray": "3 2" };
const CHOSEN = { stroke: "currentColor", "stroke-width": 2.5 };

/** @param {Data} data */
export const start = (data) => ({ ...data.start, mover: 0 });

/**
 * @param {Data} data
 * @param {State} state
 */
export const choices = ({ positions }, { m }) => ({
  a: span(0, HIGHEST_SCORE),
  b: span(0, HIGHEST_SCORE),
  mover: [0, 1],
  m: [...positions.keys()],
  k: span(0, m),
});

/**
 * @param {Data} data
 * @param {State} state
 */
export function draw(data, state) {
  const { a, b, m, k, mover } = state;
  const pairs = data.positions.length - 1;
  const scores = [...Array(Math.max(pairs, a, b) + 1).keys()];
  const { exact, percent } = chance(data, state);
  return {
    pictures: [squares(data, state), recurrence(data, state)],
    controls: [
      menu("a", "First’s score", scores, a),
      menu("b", "Second’s score", scores, b),
      menu("mover", "To move", SEATS.map(capital), mover),
      choice(`New game of ${pairs} pairs`, { a: 0, b: 0, m: pairs, k: 0, mover: 0 }),
    ],
    reading: [
      `At ${a}–${b} in the position (${m}, ${k}), with the ${SEATS[mover]} robot to move, `,
      `the first wins with chance ${exact}, or ${percent}.`,
    ],
  };
}

/**
 * @param {Data} data
 * @param {State} state
 */
function chance({ positions, values }, { a, b, m, k, mover }) {
  const place = Math.min(Math.max(a - b + m + 1, 0), 2 * m + 2);
  const [exact, percent, short] = values[positions[m][k].wins[mover][place]].split(";");
  return { exact, percent, short };
}

/**
 * @param {State} state
 * @param {Outcome} outcome
 * @returns {State}
 */
function after({ a, b, mover }, [, scorer, nextMover, m, k]) {
  const seat = scorer === null ? null : (mover + scorer) % 2;
  const scores = { a: a + Number(seat === 0), b: b + Number(seat === 1) };
  return { ...scores, m, k, mover: (mover + nextMover) % 2 };
}

/** @param {State} state */
const written = ({ a, b, m, k, mover }) => `W${"₁₂"[mover]}(${a}, ${b}, ${m}, ${k})`;

/** @param {number} percentage */
const shade = (percentage) => ({
  fill: `var(--series-${percentage < 50 ? 3 : 0})`,
  "fill-opacity": 0.05 + 0.42 * Math.sqrt(Math.abs(percentage - 50) / 50),
});

/**
 * @param {Data} data
 * @param {State} state
 */
function squares(data, state) {
  const grid = positionGrid(data.positions.length - 1, 28);
  const neighbours = Object.entries(ARROWS).map(([key, [across, up]]) => {
    const m = data.positions[state.m + across] ? state.m + across : state.m;
    return [key, { m, k: Math.min(Math.max(state.k + up, 0), m) }];
  });
  const ends = Object.entries(data.positions[state.m][state.k].outcomes);
  const terms = ends.map(([name, outcome]) => ({ name, next: after(state, outcome) }));
  const title = `${state.a}–${state.b}, ${SEATS[state.mover]} robot to move`;
  return picture(
    { width: 320, height: grid.height, label: `The first robot’s chance of winning at ${title}` },
    grid.axes,
    label(316, 10, "The first robot’s chance, in %", { "text-anchor": "end", ...BOLD }),
    label(316, 26, title, RIGHT),
    ...[0, 25, 50, 75, 100].flatMap((level, i) => [
      svg("rect", { x: 187 + 26 * i, y: 40, width: 25, height: 18, rx: 3, ...shade(level) }),
      label(199.5 + 26 * i, 49, level, SMALL),
    ]),
    ...Object.entries({ Chosen: CHOSEN, "Its terms": LEADS_TO }).flatMap(([text, line], i) => [
      svg("rect", { x: 242, y: 70 + 22 * i, width: 18, height: 14, rx: 3, fill: "none", ...line }),
      label(266, 77 + 22 * i, text, { ...LEFT, ...SMALL }),
    ]),
    ...grid.positions.map(([m, k]) => {
      // A square that an outcome leads to shows that term, which has another score or mover.
      const here = terms.filter(({ next }) => next.m === m && next.k === k);
      const shown = (here.length ? here : [{ name: "", next: { ...state, m, k } }]).map(
        ({ name, next }) => ({ name, ...chance(data, next) }),
      );
      const told = shown.map(({ name, percent }) => (name ? `${name} term ${percent}` : percent));
      const total = shown.reduce((sum, { short }) => sum + Number(short.replace(/[<>]/, "")), 0);
      const keys = m === state.m && k === state.k ? Object.fromEntries(neighbours) : null;
      const [x, y] = grid.centre([m, k]);
      const style = shown.length > 1 ? SMALL : keys ? BOLD : {};
      return tile(
        pick({ m, k }, `Position (${m}, ${k}): ${told.join(", ")}`, keys),
        grid.square([m, k], shade(total / shown.length)),
        ...shown.map(({ short }, i) =>
          label(x, y + 11 * i - 5.5 * (shown.length - 1), short, style),
        ),
      );
    }),
    ...terms.map(({ next }) => grid.square([next.m, next.k], { fill: "none", ...LEADS_TO })),
    grid.square([state.m, state.k], { fill: "none", ...CHOSEN }),
  );
}

/**
 * @param {Data} data
 * @param {State} state
 */
function recurrence(data, state) {
  const { exact, percent } = chance(data, state);
  const large = { ...LEFT, ...BOLD, "font-size": 14 };
  const heading = state.m
    ? `${written(state)} is the sum of`
    : `${written(state)}: the game is over`;
  return picture(
    { width: 320, height: 268, label: `The recurrence gives ${written(state)} = ${exact}` },
    label(6, 14, heading, large),
    ...OUTCOMES.map((name, row) => term(data, state, name, 32 + 50 * row)),
    label(6, 250, `= ${exact}, or ${percent}`, large),
  );
}

/**
 * One outcome's term. It stays a button when it cannot happen, so that it keeps the focus.
 * @param {Data} data
 * @param {State} state
 * @param {string} name
 * @param {number} y
 */
function term(data, state, name, y) {
  const outcome = data.positions[state.m][state.k].outcomes[name];
  const box = { x: 4, y, width: 312, height: 44, rx: 5, fill: "currentColor" };
  const title = label(14, y + 22, capital(name), { ...LEFT, ...BOLD });
  if (!outcome) {
    return tile(
      {
        ...pick({}, `${capital(name)}: cannot happen here`),
        "aria-disabled": "true",
        opacity: 0.7,
      },
      svg("rect", { ...box, "fill-opacity": 0.03 }),
      title,
      label(66, y + 22, "Cannot happen here", LEFT),
    );
  }
  const next = after(state, outcome);
  const { exact, percent } = chance(data, next);
  return tile(
    pick(next, `${capital(name)}: ${outcome[0]} times ${exact}. Follow it`),
    svg("rect", { ...box, "fill-opacity": 0.07 }),
    title,
    label(66, y + 13, `${outcome[0]} × ${written(next)}`, LEFT),
    label(66, y + 31, `= ${outcome[0]} × ${exact}`, LEFT),
    label(292, y + 13, `W${"₁₂"[next.mover]} is ${percent}`, { "text-anchor": "end", ...SMALL }),
    svg("path", { d: `M301 ${y + 16}l6 6-6 6`, fill: "none", stroke: "currentColor" }),
  );
}

/**
 * @param {string} name
 * @param {string} text
 * @param {(string | number)[]} options
 * @param {number} chosen
 */
function menu(name, text, options, chosen) {
  const made = options.map((option, value) =>
    element("option", { value, selected: value === chosen }, `${option}`),
  );
  const id = `chance-grid-${name}`;
  const select = element("select", { id, name }, ...made);
  return element("div", { class: "field" }, element("label", { for: id }, text), select);
}
