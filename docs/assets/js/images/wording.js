// Part of a page as one line of plain text, with its formulas in Unicode.

import { plainMaths } from "../copying/plain-maths.js";
import { capital } from "../shared/wording.js";

/** @param {Node | null | undefined} node */
export const wording = (node) => (node ? read(node).replace(/\s+/g, " ").trim() : "");

/**
 * @param {Node} node
 * @returns {string}
 */
function read(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(".unseen")) return "";
  if (node.matches(".katex")) return plainMaths(node, { forPrint: true });
  const whole = [...node.childNodes].map(read).join("");
  return node.matches(".mark") ? `${capital(whole)}.` : whole;
}
