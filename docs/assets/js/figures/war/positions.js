// Positions of War joined by rounds, with a marker that the reader walks along the arrows.

import { drawCard } from "../../cards/card.js";
import { counted } from "../../shared/wording.js";
import { arrow, choice, LEFT, label, picture, span, svg } from "../parts.js";

/**
 * @typedef {{name: string, hands: string[][], place: number[], winner: number, to: number[]}} Node
 * @typedef {{nodes: Node[], ways: string[]}} Data `ways` names the arrows, if there is a choice.
 * @typedef {{at: number, tricks: number}} State
 */

const OVER = -1;
const MOST_TRICKS = 9999;
const [WIDTH, HEIGHT, ACROSS, DOWN, CARD] = [86, 98, 115, 128, 24];
const FINISH = 2 * DOWN + 2;

/** @param {Node[]} nodes */
const canEnd = (nodes) => nodes.some((node) => !node.to.length);

export const start = () => ({ at: 0, tricks: 0 });

/** @param {Data} data */
export const choices = ({ nodes }) => ({
  at: [...nodes.keys(), ...(canEnd(nodes) ? [OVER] : [])],
  tricks: span(0, MOST_TRICKS),
});

/**
 * @param {Data} data
 * @param {State} state
 */
export function draw({ nodes, ways }, { at, tricks }) {
  const ends = canEnd(nodes);
  const played = counted(tricks, "round");
  const reading =
    at === OVER
      ? `The game is over after ${played}.`
      : `${tricks ? `After ${played}` : "At the start"}, ${described(nodes[at])}`;
  const arrows = nodes.flatMap((node, from) =>
    node.to.length
      ? node.to.map((to, way) => joining(node, nodes[to], way, nodes[to].to.includes(from)))
      : [wayArrow(middle(node)[0], middle(node)[1] + HEIGHT / 2, middle(node)[0], FINISH, 0)],
  );
  const size = { width: 320, height: ends ? FINISH + 54 : DOWN + HEIGHT + 4 };
  const summary = nodes.map((node) => `${node.name}: ${described(node)}`).join(" ");
  const next = at === OVER ? { at, tricks } : { at: nodes[at].to[0] ?? OVER, tricks: tricks + 1 };
  // Every button stays in place, so that the keyboard's focus does too.
  const moves = (ways.length ? ways : ["Next round"]).map((way, i) =>
    choice(way, { ...next, at: nodes[at]?.to[i] ?? next.at }),
  );
  return {
    pictures: [
      picture(
        { ...size, label: summary },
        ...nodes.map((node, i) => position(node, i === at)),
        ...arrows,
        ...(ends ? [finish(at === OVER), ...ways.map(key)] : []),
      ),
    ],
    controls: [...moves, choice("Start again", start())],
    reading: [reading],
  };
}

/** @param {Node} node */
function described({ hands, winner, to }) {
  const [first, second] = hands.map((hand) => hand.join(", "));
  const prize = to.length ? "the next round" : "the next round and the game";
  return `player 1 holds ${first} and player 2 holds ${second}. Player ${winner} wins ${prize}.`;
}

/** @param {Node} node */
function middle({ place: [column, row] }) {
  return [2 + column * ACROSS + WIDTH / 2, 2 + row * DOWN + HEIGHT / 2];
}

/**
 * @param {{x: number, y: number, width: number, height: number}} place
 * @param {boolean} marked
 */
function frame(place, marked) {
  const edge = marked
    ? { stroke: "var(--series-0)", "stroke-width": 3, "fill-opacity": 0.14 }
    : { stroke: "currentColor", "stroke-opacity": 0.35, "fill-opacity": 0 };
  return svg("rect", { ...place, rx: 7, fill: "var(--series-0)", ...edge });
}

/**
 * @param {Node} node
 * @param {boolean} marked
 */
function position(node, marked) {
  const [x, y] = [middle(node)[0] - WIDTH / 2, middle(node)[1] - HEIGHT / 2];
  const cards = node.hands.flatMap((hand, seat) =>
    hand.map((code, i) =>
      drawCard(code, { x: x + 5 + 26 * i, y: y + 22 + 37 * seat, width: CARD }),
    ),
  );
  const name = label(x + 6, y + 12, node.name, { "text-anchor": "start", "font-weight": 600 });
  return svg("g", {}, frame({ x, y, width: WIDTH, height: HEIGHT }, marked), name, ...cards);
}

/** @param {boolean} marked */
function finish(marked) {
  const box = frame({ x: 2, y: FINISH, width: 316, height: 26 }, marked);
  const words = { "font-weight": 600 };
  return svg("g", {}, box, label(160, FINISH + 13, "The game is over", words));
}

/**
 * @param {string} name
 * @param {number} way
 */
function key(name, way) {
  const [x, y] = [8 + 160 * way, FINISH + 44];
  const words = label(x + 34, y, name, LEFT);
  return svg("g", {}, wayArrow(x, y, x + 32, y, way), words);
}

/**
 * An arrow from the edge of one position to the edge of another.
 * @param {Node} from
 * @param {Node} to
 * @param {number} way
 * @param {boolean} twoWay Whether it must leave room for one coming back.
 */
function joining(from, to, way, twoWay) {
  const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
  const [right, down] = [Math.sign(x2 - x1), Math.sign(y2 - y1)];
  const [dx, dy, aside] = [(right * WIDTH) / 2, (down * HEIGHT) / 2, twoWay ? -10 * right : 0];
  return wayArrow(x1 + dx, y1 + dy + aside, x2 - dx, y2 - dy + aside, way);
}

/** @type {(x1: number, y1: number, x2: number, y2: number, way: number) => Element} */
function wayArrow(x1, y1, x2, y2, way) {
  const stroke = way ? "var(--series-1)" : "currentColor";
  const line = { stroke, "stroke-width": 2, "stroke-dasharray": way ? "3 2" : "none" };
  return arrow([x1, y1], [x2, y2], 3, line);
}
