// The places of a hand that the longest chain of wars turns up.

import { LEFT, label, picture, RIGHT, SMALL, svg } from "../parts.js";

const [WIDTH, ROW, PITCH] = [320, 62, 12];
const LOOKS = {
  "Face up": { fill: "var(--series-0)", stroke: "var(--series-0)" },
  "Face down": { fill: "currentColor", "fill-opacity": 0.15, stroke: "currentColor" },
  "Left over": { fill: "none", stroke: "currentColor", "stroke-dasharray": "2 2" },
};

/** @param {{hand: number, rows: {down: number, places: number[], chance: string}[]}} data */
export function draw({ hand, rows }) {
  const left = (WIDTH - hand * PITCH) / 2;
  const titles = rows.map(({ down, places }) => `${down} down: ${places.length} wars`);
  const drawn = rows.flatMap(({ down, places, chance }, row) => {
    const y = row * ROW;
    const cards = Array.from({ length: hand }, (_, index) => {
      const hidden = index < Math.max(...places) ? LOOKS["Face down"] : LOOKS["Left over"];
      return card(
        left + index * PITCH,
        y + 20,
        places.includes(index + 1) ? LOOKS["Face up"] : hidden,
      );
    });
    const numbered = down ? places : [1, hand];
    return [
      label(left, y + 9, titles[row], { "text-anchor": "start", "font-weight": 600 }),
      label(WIDTH - left, y + 9, chance, RIGHT),
      ...cards,
      ...numbered.map((place) => label(left + (place - 0.5) * PITCH, y + 45, place, SMALL)),
    ];
  });
  const foot = rows.length * ROW;
  const legend = Object.entries(LOOKS).flatMap(([name, look], index) => [
    card(28 + index * 94, foot, look),
    label(45 + index * 94, foot + 8, name, LEFT),
  ]);
  const words = rows.map(({ chance }, row) => `${titles[row]}, with chance ${chance}`).join(". ");
  return {
    pictures: [picture({ width: WIDTH, height: foot + 20, label: words }, ...drawn, ...legend)],
  };
}

/**
 * @param {number} x
 * @param {number} y
 * @param {import("../parts.js").Attributes} look
 */
const card = (x, y, look) =>
  svg("rect", {
    x: x + 1.5,
    y,
    width: PITCH - 3,
    height: 15,
    rx: 1.5,
    "stroke-width": 0.7,
    ...look,
  });
