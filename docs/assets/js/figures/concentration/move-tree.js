// One move of Concentration as a tree: the first card, then the second.

/** @import {Position} from "./robot-parts.js" */
/**
 * @typedef {{name: string, branch: string, chance: string, cards: string[], leaves: Position}} Leaf
 * @typedef {{pairs: number, known: string[], unseen: number, newFace: string, leaves: Leaf[]}} Data
 */

import { drawCard } from "../../cards/card.js";
import { capital } from "../../shared/wording.js";
import { BOLD, LEFT, label, picture, SMALL, svg } from "../parts.js";

/** @type {Record<string, string>} */
const SEQUELS = {
  hit: "Score, and go again",
  lucky: "Score, and go again",
  gift: "The opponent scores",
  blank: "The turn passes",
};
const CARD = 26;
const [ROOT, FORK, LEAF] = [6, 72, 140];
/** @param {number} row */
const level = (row) => 76 + 54 * row;

/** @param {Data} data */
export function draw({ pairs, known, unseen, newFace, leaves }) {
  const [hit, ...rest] = leaves;
  const said = leaves.map(({ name, chance }) => `${name} ${chance}`).join(", ");
  const tree = picture(
    { width: 320, height: 266, label: `The chances of a move’s outcomes: ${said}` },
    ...cards(known, ROOT, 22),
    label(70, 14, `${known.length} known cards and ${unseen} unseen`, LEFT),
    label(70, 30, `The position is (${pairs}, ${known.length})`, LEFT),
    branch([ROOT, level(1)], [FORK - 3, level(0)], hit.branch),
    branch([ROOT, level(1)], [FORK - 3, level(2)], newFace),
    svg("circle", { cx: ROOT, cy: level(1), r: 3.5, fill: "currentColor" }),
    ...cards([hit.cards[0]], FORK, level(0)),
    ...cards([rest[0].cards[0]], FORK, level(2)),
    branch([FORK + CARD + 3, level(0)], [LEAF - 3, level(0)]),
    ...rest.map((leaf, row) =>
      branch([FORK + CARD + 3, level(2)], [LEAF - 3, level(row + 1)], leaf.branch),
    ),
    ...leaves.flatMap((leaf, row) => [
      ...cards(leaf.cards, LEAF, level(row)),
      label(202, level(row) - 14, `${capital(leaf.name)}: ${leaf.chance}`, { ...LEFT, ...BOLD }),
      label(202, level(row), SEQUELS[leaf.name], { ...LEFT, ...SMALL }),
      label(202, level(row) + 14, `Leaves (${leaf.leaves.join(", ")})`, { ...LEFT, ...SMALL }),
    ]),
  );
  return { pictures: [tree] };
}

/**
 * @param {string[]} codes
 * @param {number} x
 * @param {number} middle
 */
const cards = (codes, x, middle) =>
  codes.map((code, i) => drawCard(code, { x: x + (CARD + 2) * i, y: middle - 18, width: CARD }));

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {string} [chance]
 */
function branch([x, y], [toX, toY], chance) {
  const [midX, midY] = [(x + toX) / 2, (y + toY) / 2];
  const half = 3 * (chance?.length ?? 0) + 2;
  const clearing = { x: midX - half, y: midY - 8, width: 2 * half, height: 16, rx: 4 };
  return svg(
    "g",
    {},
    svg("path", { d: `M${x} ${y}L${toX} ${toY}`, stroke: "currentColor", opacity: 0.55 }),
    chance && svg("rect", { ...clearing, fill: "var(--surface)" }),
    chance && label(midX, midY, chance, SMALL),
  );
}
