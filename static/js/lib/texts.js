// The messages that the server has given this page's script, in the page's language.
import { find } from "./dom.js";

/** @type {Record<string, string>} */
const patterns = JSON.parse(find("#texts")?.dataset.texts ?? "{}");

/** isolated keeps a name that runs right to left from reordering its sentence. @param {string} name */
const isolated = (name) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name);

/**
 * text fills a message's blanks. A list is joined with commas.
 * @param {string} id
 * @param {Record<string, string | number | string[]>} blanks
 */
export function text(id, blanks = {}) {
  const pattern = (blanks.Count === 1 && patterns[`${id}.one`]) || patterns[id];
  return pattern.replace(/{{\.(\w+)}}/g, (_, blank) => [blanks[blank]].flat().map(String).map(isolated).join(", "));
}
