// Cuts a page into what a search can lead to: its sections, and whatever it numbers.

import { nameOf, withRoundings, wordsOf } from "../../assets/js/search/spelling.js";
import { capital } from "../../assets/js/shared/wording.js";

/**
 * @typedef {object} Page
 * @property {string} url
 * @property {string} html
 * @property {boolean} player
 * @property {string} tab
 * @property {string} description
 * @property {string[]} keywords
 * @property {{id: string, kind: string, number: string, title: string}[]} statements
 */

const NOT_PROSE = `svg, thead, label, button, script, pre, details, .headerlink, .mark,
  .footnote-ref, .footnote-backref, .md-button, .plate > :not(figcaption)`;
const HEADING = /^h[123]$/;
const BLOCK = /^(p|li|tr|dd|h[456]|figcaption)$/;
/** What readers call the subject of every page in a folder. */
const SUBJECTS = new Map([
  ["concentration", "Concentration Memory matching card game"],
  ["war", "War card game"],
]);

/**
 * @param {Page} page
 * @returns {import("pagefind").CustomRecord[]}
 */
export function records(page) {
  const article = document.createElement("div");
  // A sentence may carry on after a displayed formula.
  article.innerHTML = page.html.replace(/<\/p>\s*<p>(?=\s*[a-z])/g, " ");
  for (const part of article.querySelectorAll(NOT_PROSE)) part.remove();
  // Only on a player's page do a table's rows read as sentences. Elsewhere, keep the names in code.
  for (const table of page.player ? [] : article.querySelectorAll("table")) {
    table.replaceChildren(...table.querySelectorAll("td:first-child code"));
  }
  const title = article.querySelector("h1")?.textContent?.trim() ?? "";
  const subject = SUBJECTS.get(page.url.split("/")[0]) ?? "";

  /**
   * @param {string} anchor
   * @param {string} text
   * @param {Record<string, string>} meta
   * @param {string[]} names What leads straight to it.
   */
  const record = (anchor, text, meta, names) => ({
    url: `/${page.url}${anchor && `#${anchor}`}`,
    language: "en",
    // Pagefind parts words at a hyphen, but not at a dash.
    content: withRoundings(text.replace(/(?<=\p{L})–(?=\p{L})/gu, "-")),
    meta: { place: [page.tab, anchor && title].filter(Boolean).join(" › "), subject, ...meta },
    filters: { name: names.map(nameOf), for: page.player ? ["players"] : [] },
  });

  const numbered = page.statements.map(({ id, kind, number, title }) => {
    const name = `${capital(kind)} ${number}`;
    const box = article.querySelector(`#${id}`);
    box?.remove();
    const text = box ? sections(box)[0].text.replace(`${name}. `, "") : sentence(title);
    return record(id, text, { name }, [name, number]);
  });

  const parts = sections(article).slice(1);
  const homes = page.keywords.map((keyword) => homeOf(keyword, parts));
  const headed = parts.flatMap(({ id, heading, text, terms }, at) => {
    const keywords = page.keywords.filter((_, each) => homes[each] === at).flatMap(wordsOf);
    const meta = { title: heading, keywords: keywords.join(" "), terms };
    const { description } = page;
    if (!at) return record("", text || description || title, { ...meta, description }, [title]);
    if (id.startsWith("cardodds."))
      return record(id, text, { name: heading, terms }, [heading, id]);
    return text ? record(id, text, meta, heading.endsWith("?") ? [heading] : []) : [];
  });
  // The home page's sections only repeat the pages that they lead to.
  return page.url ? [...headed, ...numbered] : headed.slice(0, 1);
}

/**
 * The section that a page's keyword leads to: the first to have its words, best in its heading.
 * @param {string} keyword
 * @param {{heading: string, text: string}[]} parts
 */
function homeOf(keyword, parts) {
  /** @param {string} text */
  const has = (text) => wordsOf(keyword).every((word) => wordsOf(text).includes(word));
  const headed = parts.findIndex(({ heading, text }) => text && has(heading));
  const said = parts.findIndex(({ text }) => has(text));
  return Math.max(0, headed < 0 ? said : headed);
}

/**
 * The text before the first heading, and then under each.
 * @param {Element} root
 */
function sections(root) {
  const found = [{ id: "", heading: "", text: "", terms: "" }];
  /** @param {Node} node */
  function read(node) {
    const last = found[found.length - 1];
    const { localName: tag, id, nextElementSibling, textContent } = /** @type {Element} */ (node);
    if (node.nodeType === node.TEXT_NODE) last.text += textContent;
    else if (HEADING.test(tag))
      found.push({ id, heading: textContent.trim(), text: "", terms: "" });
    else if (node.parentElement?.localName === "table" && tag === "code")
      last.terms += ` ${textContent}`;
    else node.childNodes.forEach(read);
    if (BLOCK.test(tag)) last.text = `${sentence(last.text)} `;
    else if (tag === "br") last.text += ", ";
    else if (tag === "dt" || (tag === "td" && nextElementSibling)) last.text += " · ";
  }
  read(root);
  return found.map((each) => ({ ...each, text: each.text.replace(/\s+/g, " ").trim() }));
}

/** @param {string} text */
const sentence = (text) => text.trimEnd().replace(/[^.?!:;,”]$/, "$&.");
