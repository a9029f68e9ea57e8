// What a scorer on a live sheet can do with balls that another phone got ahead of. Only what would work is offered.
import { find, on, onPress } from "./dom.js";
import { scoring } from "./local-scoring.js";
import { decide, heldMoves, savedGame, waitingMoves } from "./queue.js";
import { paths } from "./sheet-address.js";
import { digitsOf, ruleOf } from "./sheet-moves.js";
import { text } from "./texts.js";

/**
 * @typedef {import("./outbox.js").Move} Move
 * @typedef {import("../rules/bowling.js").Card} Card
 */

const currentCard = () => scoring?.cardAfter(savedGame(), waitingMoves());

/** @param {Move} move */
function isNewBall(move) {
  const rule = ruleOf(move);
  return rule?.kind === "ball" && !rule.box;
}

/** allFit also wants each ball to go to the bowler that it was meant for. @param {Card} card @param {Move[]} moves @returns {boolean} */
function allFit(card, [move, ...rest]) {
  if (!move) return true;
  const [next, up] = [scoring?.tryMove(card, move), scoring?.up(card.sheet)];
  const isAnothers =
    up && move.place && isNewBall(move) && card.sheet.bowlers[up.bowler].profile.name !== move.place.name;
  return !isAnothers && typeof next === "object" && allFit(next, rest);
}

/**
 * inTheirBoxes makes each ball a correction of the box that it was meant for, or the next ball if that box is up.
 * @param {Move[]} held
 * @returns {Move[] | undefined} nothing if some ball cannot go there.
 */
function inTheirBoxes(held) {
  const moves = [];
  const { game } = savedGame().dataset;
  let card = currentCard();
  for (const move of held) {
    const { place } = move;
    if (!card || !place || place.game !== game || card.sheet.bowlers[place.box.bowler]?.profile.name !== place.name)
      return;
    const [next, filled] = [scoring?.up(card.sheet), scoring?.isFilled(card.sheet, place.box)];
    if (!filled && (!next || digitsOf(next) !== digitsOf(place.box))) return;
    const fields = new URLSearchParams(move.fields);
    if (filled) fields.set("box", digitsOf(place.box));
    else fields.delete("box");
    const placed = { ...move, path: filled ? paths.correct : paths.ball, fields: fields.toString() };
    const after = scoring?.tryMove(card, placed);
    if (typeof after !== "object") return;
    card = after;
    moves.push(placed);
  }
  return moves;
}

function offerChoices() {
  /** @type {Move[]} */
  const held = heldMoves();
  const card = held.length > 0 && currentCard();
  if (!card) return;
  const next = scoring?.up(card.sheet);
  const add = find("#held [data-action=resend]");
  add.hidden = !allFit(card, held);
  add.textContent =
    next && isNewBall(held[0])
      ? text("held.add-from", { Name: card.sheet.bowlers[next.bowler].profile.name, Frame: next.frame + 1 })
      : text("held.send");
  // With nothing in their way, both choices come to the same.
  const inBoxes = inTheirBoxes(held);
  const replace = find("#held [data-action=replace]");
  replace.hidden = !inBoxes || inBoxes.every(({ path }, i) => path === held[i].path);
  find("#held [data-no-fit]").hidden = !add.hidden || !replace.hidden;
}

onPress("#held [data-action=replace]", () => {
  const moves = inTheirBoxes(heldMoves());
  if (moves) decide(moves);
});

on("game:drawn", offerChoices);
