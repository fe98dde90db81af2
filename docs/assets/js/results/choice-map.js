// Draws a map of choices: its first rows as a table, and all of a large one as a picture.

/** @import {Grid} from "../shared/types.js" */
import { shape } from "../cards/shapes.js";
import { element } from "../shared/dom.js";

const MOST_TABLE_ROWS = 30;

/** @param {Grid} grid */
export function drawGrid(grid) {
  const keys = Object.entries(grid.legend).map(([key, meaning]) =>
    element("span", {}, element("span", { class: `map__key map__key--${key}` }, key), meaning),
  );
  const [down, across] = grid.axes.map((axis) => axis.toLowerCase());
  return element(
    "div",
    { class: "chart" },
    element(
      "p",
      { class: "chart__title" },
      `${grid.title}, by ${down} (down) and ${across} (across)`,
    ),
    element("p", { class: "legend" }, ...keys, element("span", {}, "Two digits: equally good")),
    element("div", { class: "scroller map", tabindex: 0 }, drawTable(grid)),
    ...(grid.cells.length > MOST_TABLE_ROWS ? drawWhole(grid) : []),
  );
}

/** @param {Grid} grid */
function drawTable({ title, axes, cells, marked }) {
  const shown = cells.slice(0, MOST_TABLE_ROWS);
  const columns = shown[shown.length - 1].map((_, i) => element("th", { scope: "col" }, `${i}`));
  const rows = shown.map((row, index) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, `${index + 1}`),
      ...row.map((cell, column) => {
        const keys = cell.split("=");
        const attributes = {
          class: `map__key--${keys.length > 1 ? "tie" : cell}`,
          "aria-label": keys.length > 1 && keys.join(" or "),
          "aria-current": index + 1 === marked[0] && column === marked[1] && "true",
        };
        return element("td", attributes, keys.join(","));
      }),
    ),
  );
  const corner = element("th", { scope: "col" }, element("span", { class: "unseen" }, axes[0]));
  return element(
    "table",
    { class: "map__table", "aria-label": title },
    element("thead", {}, element("tr", {}, corner, ...columns)),
    element("tbody", {}, ...rows),
  );
}

/** @param {Grid} grid */
function drawWhole({ cells, legend }) {
  const caption = `The same map, continued to row ${cells.length}.`;
  // One path for each key keeps the page light, however many cells there are.
  const paths = Object.keys(legend).map((key) => {
    const dashes = cells.map((row, y) =>
      row.map((cell, x) => (cell.startsWith(key) ? `M${x} ${y}h1` : "")).join(""),
    );
    return shape("path", { class: `map__key--${key}`, d: dashes.join("") });
  });
  const attributes = {
    class: "map__whole",
    viewBox: `0 -0.5 ${cells.length + 1} ${cells.length}`,
    role: "img",
    "aria-label": `${caption} The CSV file has every row.`,
  };
  return [element("p", {}, caption), shape("svg", attributes, ...paths)];
}
