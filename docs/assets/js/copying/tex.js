// Writes TeX that pdfLaTeX accepts: plain text, a source line, and a statement with its preamble.

/** @import {Work} from "../citing/formats.js" */

import { capital } from "../shared/wording.js";

/** @type {Record<string, string>} Characters that TeX would obey, or print as something else. */
const SPECIAL = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': '\\texttt{"}',
  // BibTeX counts braces even after a backslash.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
  // At the start of a table's row, these would be read as options of the line break.
  "[": "{[}",
  "*": "{*}",
};

/** @type {Record<string, string>} */
const PUNCTUATION = {
  "\u00a0": "~",
  "\u2009": "\\,",
  "\u202f": "\\,",
  "‑": "\\mbox{-}",
  "–": "--",
  "—": "---",
  "‘": "`",
  "’": "'",
  "“": "``",
  "”": "''",
  "…": "\\dots{}",
  "⁄": "/",
};

/** @type {Record<string, string>} */
const SYMBOLS = {
  "−": "-",
  "±": "\\pm",
  "×": "\\times",
  "÷": "\\div",
  "·": "\\cdot",
  "≤": "\\le",
  "≥": "\\ge",
  "≈": "\\approx",
  "→": "\\to",
  "∞": "\\infty",
  "♠": "\\spadesuit",
  "♥": "\\heartsuit",
  "♦": "\\diamondsuit",
  "♣": "\\clubsuit",
};

/**
 * The same TeX in characters that pdfLaTeX knows. One that it cannot print is given by its code.
 * @param {string} tex
 */
function printable(tex) {
  return tex
    .replace(/[⁰¹²³⁴-⁹⁻ⁿ]+/g, (raised) => `\\textsuperscript{${raised.normalize("NFKC")}}`)
    .replace(/[₀-₉]+/g, (lowered) => `\\textsubscript{${lowered.normalize("NFKC")}}`)
    .replace(/[^\n -~à-ïñ-öø-ü]/gu, (character) => {
      if (character in SYMBOLS) return `\\ensuremath{${SYMBOLS[character]}}`;
      if (character in PUNCTUATION) return PUNCTUATION[character];
      const plain = character.normalize("NFKC");
      const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      return plain === character ? `(U+${code})` : texText(plain);
    });
}

/**
 * Text with nothing left that TeX would obey. The build runs this on the prose of a statement.
 * @param {string} text
 */
export const escapedTex = (text) =>
  text.replace(/[\\~^<>|"{}[*&%_#$]/g, (c) => SPECIAL[c] ?? `\\${c}`);

/**
 * Text that stays text, whatever it holds.
 * @param {string} text
 * @returns {string}
 */
export function texText(text) {
  const oneLine = escapedTex(text).replace(/[\t\n\r ]+/g, " ");
  return printable(oneLine.replace(/-(?=-)/g, "-{}"));
}

/** @param {string} url */
export const verbatim = (url) => url.replace(/[\s{}\\]/g, encodeURIComponent);

/**
 * The words that come before a copy's address.
 * @param {Work} work
 * @param {string} name What the site calls the thing copied, if it has a number.
 */
export const credit = ({ site, version }, name) =>
  `Source: ${[site, `version ${version}`, name].filter(Boolean).join(", ")},`;

/**
 * @param {Work} work
 * @param {string} name
 */
export function sourceLine(work, name) {
  const line = `${texText(credit(work, name))}\n\\url{${verbatim(work.url)}}`;
  return `\\par\\smallskip{\\raggedright\\normalfont\\footnotesize\\noindent ${line}\\par}`;
}

/**
 * The comment that says what a copy needs.
 * @param {string[]} packages
 * @param {string[]} [commands]
 */
export const preamble = (packages, commands = []) =>
  [`\\usepackage{${packages.join(",")}}`, ...commands]
    .map((line) => `% Preamble: ${line}\n`)
    .join("");

/**
 * A statement or an equation, ready to paste.
 * @param {string} environment As the build wrote it.
 * @param {Work} work
 * @param {string} name
 */
export function statementTex(environment, work, name) {
  const tex = printable(environment);
  // An equation goes in the middle of someone's sentence, so its source is not printed.
  if (tex.startsWith("\\begin{equation}")) {
    return `${preamble(["amsmath", "amssymb"])}% ${credit(work, name)} ${work.url}\n${tex}\n`;
  }
  const kinds = new Set([...tex.matchAll(/\\begin\{(\w+)\}\[\{/g)].map(([, kind]) => kind));
  const declared = [...kinds].map((kind) => `\\newtheorem{${kind}}{${capital(kind)}}`);
  const needs = preamble(["amsmath", "amssymb", "amsthm", "url"], declared);
  const end = tex.lastIndexOf("\\end{");
  return `${needs}${tex.slice(0, end)}${sourceLine(work, name)}\n${tex.slice(end)}\n`;
}
