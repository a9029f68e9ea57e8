// What a scorer on a live sheet can do with balls that another phone got ahead of. Only what would work is offered.
import { find, on, onPress } from "./dom.js";
import { up } from "./frames.js";
import { digitsOf, fill, texts } from "./keypad.js";
import { decide, heldMoves, savedGame, waitingMoves } from "./queue.js";
import { apply, sheetAfter } from "./sheet-preview.js";

/**
 * @typedef {{ bowler: number, frame: number, ball: number }} Box
 * @typedef {{ box: Box, name: string, game: string }} Place Where a ball was meant to go.
 * @typedef {{ path: string, fields: string, action?: string, place?: Place }} Move
 */

const currentSheet = () => sheetAfter(savedGame(), waitingMoves());

/** @param {Move} move */
function isNewBall(move) {
  const fields = new URLSearchParams(move.fields);
  return (fields.has("pins") || fields.has("entry")) && !fields.has("box");
}

/**
 * inTheirBoxes makes each ball a correction of the box that it was meant for, or the next ball if that box is up.
 * @param {Move[]} held
 * @returns {Move[] | undefined} nothing if some ball cannot go there.
 */
function inTheirBoxes(held) {
  const moves = [];
  const { game } = savedGame().dataset;
  let sheet = currentSheet();
  for (const move of held) {
    const { place } = move;
    if (!place || place.game !== game || sheet.rows[place.box.bowler]?.name !== place.name) return;
    const { box } = place;
    const next = up(sheet);
    const filled = box.ball < sheet.rows[box.bowler].frames[box.frame].marks.length;
    if (!filled && (!next || digitsOf(next) !== digitsOf(box))) return;
    const fields = new URLSearchParams(move.fields);
    if (filled) fields.set("box", digitsOf(box));
    else fields.delete("box");
    const placed = { ...move, path: filled ? texts.correct : texts.ball, fields: fields.toString() };
    sheet = apply(sheet, { action: undefined, ...placed });
    if (!sheet) return;
    moves.push(placed);
  }
  return moves;
}

function offerChoices() {
  /** @type {Move[]} */
  const held = heldMoves();
  if (held.length === 0) return;
  const sheet = currentSheet();
  const next = up(sheet);
  const add = find("#held [data-action=resend]");
  // An undo that cannot be shown may still be possible.
  add.hidden =
    sheetAfter(savedGame(), [...waitingMoves(), ...held]).unknown && held.every(({ action }) => action !== "undo");
  add.textContent =
    next && isNewBall(held[0])
      ? fill(add.dataset.from, { Name: sheet.rows[next.bowler].name, Frame: next.frame + 1 })
      : add.dataset.plain;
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
offerChoices();
