// The addresses of the sheet on this page.
import { find } from "./dom.js";
import { boxOf, digitsOf } from "./sheet-moves.js";

/**
 * @typedef {import("../rules/bowling.js").Box} Box
 * @typedef {{ deck: boolean, correcting?: Box }} Mode With the pin deck or not, and correcting a box or not.
 */

/** @type {{ sheet: string, ball: string, correct: string, restart: string, earlier: string, correctsEarlier?: string }} */
export const paths = find("#spare-parts").dataset;

/** @param {Mode} mode */
export function addressOf({ deck, correcting }) {
  const query = new URLSearchParams({ ...(deck && { deck: "1" }), ...(correcting && { box: digitsOf(correcting) }) });
  return (correcting ? paths.correct : paths.sheet) + (query.toString() && `?${query}`);
}

/** @param {string} address @returns {Mode} */
export function modeOf(address) {
  const query = new URL(address, location.href).searchParams;
  const digits = query.get("box");
  return { deck: query.has("deck"), correcting: digits ? boxOf(digits) : undefined };
}
