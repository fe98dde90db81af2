// For the few sentences that a script writes itself.

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} words */
export const capital = (words) => words[0].toUpperCase() + words.slice(1);
