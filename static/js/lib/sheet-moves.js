// Plays a sheet's waiting moves on the card that the server last sent.
import { play, Refusal } from "../rules/bowling.js";
import { modelOf } from "./both-sheets.js";

/**
 * @typedef {import("../rules/bowling.js").Box} Box
 * @typedef {import("../rules/bowling.js").Card} Card
 * @typedef {Pick<import("./outbox.js").Move, "fields" | "action" | "rule">} Move
 */

/** A box is spelled as three digits: bowler, frame and ball. @param {string} digits @returns {Box} */
export const boxOf = (digits) => ({ bowler: Number(digits[0]), frame: Number(digits[1]), ball: Number(digits[2]) });

/** @param {Box} box */
export const digitsOf = ({ bowler, frame, ball }) => `${bowler}${frame}${ball}`;

/** today is the date on the phone, which each move carries since it may wait. */
export const today = () => new Date().toLocaleDateString("sv");

/** ruleOf is undefined for a move that leaves the card as it is. @param {Move} move @returns {import("../rules/bowling.js").Move | undefined} */
export function ruleOf(move) {
  const fields = new URLSearchParams(move.fields);
  if (move.rule) return move.rule;
  if (move.action === "undo" || move.action === "restart") return { kind: move.action };
  const [key, digits] = [fields.get("pins"), fields.get("box")];
  const box = digits ? boxOf(digits) : undefined;
  if (key) return { kind: "ball", key, box };
  if (fields.has("entry"))
    return {
      kind: "ball",
      box,
      standing: fields
        .getAll("standing")
        .map(Number)
        .sort((a, b) => a - b),
    };
}

/** tryMove returns the card after a move, or the code of its refusal. @param {Card} card @param {Move} move @returns {Card | string} */
export function tryMove(card, move) {
  const rule = ruleOf(move);
  try {
    return rule ? play(card, rule, new URLSearchParams(move.fields).get("on") ?? today()) : card;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/**
 * cardAfter stops at a move that is refused, as the server will. It is undefined if there is no sheet.
 * @param {HTMLElement | undefined} game @param {Move[]} moves
 */
export function cardAfter(game, moves) {
  let card = modelOf(game)?.card;
  for (const move of moves) {
    const next = move.rule?.kind === "replace" ? move.rule.card : card && tryMove(card, move);
    if (typeof next === "string") break;
    card = next;
  }
  return card;
}
