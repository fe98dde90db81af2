// The value of a position by its hidden pairs, and the two second cards weighed for the chosen one.

/** @typedef {{name: string, chance: string, hidden: number, yours: boolean, worth: string}} Row */
/** @typedef {{value: number, text: string, best: number, rows: Row[][], means: string[]}} Position */
/** @typedef {{pairs: number, first: number, positions: Position[]}} Data */

import { BOLD, LEFT, label, pick, picture, RIGHT, SMALL, span, svg, tile } from "../parts.js";

const [WIDTH, HEIGHT, BASE, TALLEST, MARGIN] = [320, 200, 140, 100, 38];
const MOVES = ["pass", "make a 1-move", "make a 2-move"];

/** @param {Data} data */
export const start = (data) => ({ hidden: data.first });

/** @param {Data} data */
export const choices = ({ positions }) => ({ hidden: span(1, positions.length) });

/**
 * @param {Data} data
 * @param {{hidden: number}} state
 */
export function draw({ pairs, positions }, { hidden }) {
  const here = positions[hidden - 1];
  const [old, unseen] = here.means;
  const reading =
    `With ${hidden} of the ${pairs} pairs hidden, it is best to ${MOVES[here.best]}, and the ` +
    `value is ${here.text}. After a new face, an old card is worth ${old} and an unseen one ${unseen}.`;
  return { pictures: [bars(positions, hidden), ledger(here)], reading: [reading] };
}

/**
 * @param {Position[]} positions
 * @param {number} chosen
 */
function bars(positions, chosen) {
  const step = (WIDTH - MARGIN) / positions.length;
  const top = Math.max(...positions.map(({ value }) => value));
  const keys = {
    ArrowLeft: { hidden: Math.max(chosen - 1, 1) },
    ArrowRight: { hidden: Math.min(chosen + 1, positions.length) },
  };
  const columns = positions.map(({ value, text, best }, i) => {
    const [hidden, x, height] = [i + 1, MARGIN + i * step, (TALLEST * value) / top];
    const [middle, isChosen] = [x + step / 2, hidden === chosen];
    const frame = { x, y: 20, width: step, height: 162, rx: 4, fill: "currentColor" };
    const bar = { x: x + 4, y: BASE - height, width: step - 8, height };
    return tile(
      pick({ hidden }, `${hidden} hidden: value ${text}`, isChosen ? keys : null),
      svg("rect", { ...frame, "fill-opacity": isChosen ? 0.12 : 0 }),
      svg("rect", { ...bar, fill: `var(--series-${hidden % 2})` }),
      label(middle, BASE - height - 9, text.replace("+", ""), SMALL),
      label(middle, BASE + 13, hidden, isChosen ? BOLD : {}),
      label(middle, BASE + 31, best, isChosen ? BOLD : {}),
    );
  });
  return picture(
    { width: WIDTH, height: HEIGHT, label: "The value for each number of hidden pairs" },
    label(WIDTH / 2, 9, "The mover’s expected lead", BOLD),
    svg("path", { d: `M${MARGIN} ${BASE}H${WIDTH}`, stroke: "currentColor" }),
    label(0, BASE + 13, "Hidden", { ...LEFT, "font-size": 11 }),
    label(0, BASE + 31, "Move", { ...LEFT, "font-size": 11 }),
    ...columns,
  );
}

/** @param {Position} position */
function ledger({ rows, means }) {
  /** @type {(y: number, cells: string[], style?: typeof BOLD) => Element} */
  const line = (y, [name, chance, leaves, worth], style) =>
    svg(
      "g",
      style,
      label(style ? 4 : 14, y, name, LEFT),
      label(124, y, chance, RIGHT),
      label(140, y, leaves, LEFT),
      label(WIDTH - 4, y, worth, RIGHT),
    );
  const sections = ["An old card", "An unseen card"].flatMap((title, i) => {
    const y = 56 + 50 * i;
    return [
      svg("path", { d: `M0 ${y - 13}H${WIDTH}`, stroke: "currentColor", opacity: 0.3 }),
      line(y, [title, "", "", means[i]], BOLD),
      ...rows[i].map(({ name, chance, hidden, yours, worth }, j) => {
        const leaves = `${hidden}, ${yours ? "your" : "their"} move`;
        return line(y + 21 * (j + 1), [name === "peek" ? "miss" : name, chance, leaves, worth]);
      }),
    ];
  });
  return picture(
    { width: WIDTH, height: HEIGHT, label: "The outcomes of an old and an unseen second card" },
    label(WIDTH / 2, 9, "Your second card, after a new face", BOLD),
    line(32, ["", "Chance", "Leaves hidden", "Worth"]),
    ...sections,
  );
}
