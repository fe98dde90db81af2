// What figures are made of. A picture needs no stylesheet but the site's colours.

/** @import {Child} from "../shared/dom.js" */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Record<string, unknown>} Changes Some of a figure's state. */

import { shape } from "../cards/shapes.js";
import { button, element } from "../shared/dom.js";

/** Styles for a `label`. */
export const LEFT = { "text-anchor": "start" };
export const RIGHT = { "text-anchor": "end" };
export const BOLD = { "font-weight": 700 };
export const SMALL = { "font-size": 11 };

/**
 * A new SVG element. Attributes and children that are false or missing are left out.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const given = Object.entries(attributes).filter(([, value]) => (value ?? false) !== false);
  const written = given.map(([name, value]) => [name, shortened(value)]);
  return shape(tag, Object.fromEntries(written), ...children.flatMap((child) => child || []));
}

/** @param {unknown} value */
const shortened = (value) => (typeof value === "number" ? Number(value.toFixed(2)) : `${value}`);

/**
 * One picture of a figure.
 * @param {{width: number, height: number, label: string}} box The label says what it shows now.
 * @param {...Child} children
 */
export function picture({ width, height, label }, ...children) {
  const made = svg("svg", { class: "picture", viewBox: `0 0 ${width} ${height}` }, ...children);
  made.setAttribute("style", `max-width: ${Math.round(1.4 * width)}px`);
  made.setAttribute("role", made.querySelector("[data-set]") ? "group" : "img");
  made.setAttribute("aria-label", label);
  return made;
}

/**
 * Text centred on a point.
 * @param {number} x
 * @param {number} y
 * @param {string | number} text
 * @param {Attributes} [attributes]
 */
export function label(x, y, text, attributes = {}) {
  const usual = { dy: "0.35em", "text-anchor": "middle", "font-size": 12, fill: "currentColor" };
  return svg("text", { x, y, ...usual, ...attributes }, `${text}`);
}

/**
 * An arrow that stops short of both its points.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} gap
 * @param {Attributes} line
 */
export function arrow([x, y], [toX, toY], gap, line) {
  const tip = Math.round(Math.hypot(toX - x, toY - y) - gap);
  const angle = Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI);
  return svg(
    "g",
    { transform: `translate(${x} ${y}) rotate(${angle})` },
    svg("path", { d: `M${gap} 0H${tip - 5}`, ...line }),
    svg("path", { d: `M${tip} 0l-7 4v-8z`, fill: line.stroke }),
  );
}

/**
 * The attributes that make part of a picture a button.
 * @param {Changes} changes
 * @param {string} name What a screen reader calls it.
 * @param {Record<string, Changes> | null} [keys] What each key does here. In a grid, give these
 *   for the chosen square, which then takes the focus, and null for the rest, which Tab skips.
 * @returns {Attributes}
 */
export function pick(changes, name, keys) {
  return {
    role: "button",
    tabindex: keys === null ? -1 : 0,
    "aria-label": name,
    "data-set": JSON.stringify(changes),
    "data-keys": keys && JSON.stringify(keys),
  };
}

/**
 * A button with words or cards on it, which a screen reader keeps apart from its name.
 * @param {Attributes} attributes From `pick`.
 * @param {Element} ground The shape that takes the touch.
 * @param {...Child} children
 */
export function tile(attributes, ground, ...children) {
  const over = svg("g", { "pointer-events": "none" }, ...children);
  return svg("g", {}, svg("g", attributes, ground), over);
}

/**
 * A button that changes the state.
 * @param {string} text
 * @param {Changes} changes
 * @param {boolean} [pressed] Whether it is the present choice, if it is one of several.
 */
export function choice(text, changes, pressed) {
  const made = button("set", text, { "data-set": JSON.stringify(changes) });
  if (pressed !== undefined) made.setAttribute("aria-pressed", `${pressed}`);
  return made;
}

/**
 * The whole numbers from one to another, both included.
 * @param {number} least
 * @param {number} most
 */
export const span = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);

/**
 * A slider between two buttons.
 * @param {string} name Its key in the state.
 * @param {number} value
 * @param {number} max
 * @param {string} noun What one step is, such as "Move".
 * @param {number} [min]
 */
export function stepper(name, value, max, noun, min = 0) {
  const [back, on] = Object.entries({ Previous: -1, Next: 1 }).map(([text, step]) => {
    const next = Math.min(Math.max(value + step, min), max);
    const made = choice(text, { [name]: next });
    made.setAttribute("aria-disabled", `${next === value}`);
    return made;
  });
  const range = element("input", { type: "range", name, min, max, value, "aria-label": noun });
  return element("div", { class: "stepper" }, back, range, on);
}
