// @ts-nocheck
// Draws waiting moves on a bowling sheet: their marks, whose turn it is, and the keys that are possible.
import { find, findAll } from "./dom.js";
import { correct, nextGame, roll, undo, up } from "./frames.js";
import { addressOf, boxOf, digitsOf, enableCounts, keypad, part } from "./keypad.js";

// The leaves listed are those of the frame's last balls.
function frameOf(marks, left = "") {
  const leaves = left.split("/").map((leave) => (leave ? leave.split("-") : undefined));
  return { marks, leaves: Array.from(marks, (_, ball) => leaves[leaves.length - marks.length + ball]) };
}

function readSheet(game) {
  const rows = findAll("[data-bowler]", game).map((row) => ({
    name: row.dataset.bowler,
    sitsOut: row.dataset.sitsOut,
    frames: findAll("[data-frame]", row).map(({ dataset }) => frameOf(dataset.marks, dataset.left)),
  }));
  const readChange = (change) => {
    const [id, marks, left] = change.split(":");
    return { box: boxOf(id.slice(1)), frame: frameOf(marks, left) };
  };
  const undoSteps = (game.dataset.undo.match(/\S+/g) ?? []).map((step) => step.split(",").map(readChange));
  return { scoring: game.dataset.scoring, rows, undoSteps, unknown: false };
}

// apply returns the sheet after a move, or nothing if the move cannot be shown.
export function apply(sheet, { action, fields: text }) {
  const fields = new URLSearchParams(text);
  const ball = fields.get("pins") ?? fields.getAll("standing").sort((a, b) => a - b);
  if (sheet.unknown || action === "live") return;
  if (action === "undo") return undo(sheet);
  if (action === "restart") return nextGame(sheet);
  return fields.has("box") ? correct(sheet, boxOf(fields.get("box")), ball) : roll(sheet, ball);
}

// sheetAfter stops at a move that cannot be shown, since nothing after it has a known place.
export function sheetAfter(game, moves) {
  let sheet = readSheet(game);
  for (const move of moves) sheet = apply(sheet, move) ?? { ...sheet, unknown: true };
  return sheet;
}

export function preview(game, moves, mode) {
  const { dataset } = game;
  const isSaved = moves.length === 0;
  if (isSaved && "correcting" in dataset) return;
  const sheet = sheetAfter(game, moves);
  // The server's own drawing will do, though its keys may be those of an earlier ball.
  if (isSaved && !mode.correcting && mode.deck === "deck" in dataset)
    return up(sheet) && enableCounts(game, sheet, up(sheet));
  const { correcting: chosen } = mode;
  const correcting = chosen && chosen.ball < sheet.rows[chosen.bowler]?.frames[chosen.frame].marks.length && chosen;
  const box = correcting || up(sheet);
  for (const [i, row] of findAll("[data-bowler]", game).entries()) drawRow(row, i, sheet, box);
  const dock = find("#dock", game);
  // The offer to end the game stays while a skipped bowler catches up.
  const offer = !correcting && sheet.rows[box?.bowler]?.sitsOut ? findAll("#end", dock) : [];
  if (box) dock.replaceChildren(...offer, keypad(sheet, box, { ...mode, correcting }));
  else if (!isSaved) dock.replaceChildren(part("ending"));
  if (!isSaved) dataset.state = up(sheet) ? "playing" : "saving";
  dataset.path = addressOf({ ...mode, correcting });
}

function drawRow(element, bowler, sheet, current) {
  const { frames } = sheet.rows[bowler];
  const cells = findAll("[data-frame]", element);
  element.toggleAttribute("data-up", current?.bowler === bowler);
  element.classList.toggle(
    "waiting",
    frames.some((frame) => "waitingFrom" in frame),
  );
  // The saved figures are those of another game.
  if (sheet.isOtherGame) for (const old of findAll("header :not(h2), li b", element)) old.textContent = "";
  // A saved ball that is taken back or changed may have counted in the two frames before it.
  const replaced = frames.findIndex(({ marks }, i) => !marks.startsWith(cells[i].dataset.marks));
  for (const [frame, cell] of cells.entries()) {
    if (replaced >= 0 && frame >= replaced - 2) find("b", cell).textContent = cell.dataset.total = "";
    drawFrame(cell, frames[frame], { bowler, frame }, current);
  }
}

function drawFrame(cell, { marks, waitingFrom }, place, current) {
  for (const [ball, box] of findAll("i", cell).entries()) {
    const digits = digitsOf({ ...place, ball });
    const isCurrent = current && digits === digitsOf(current);
    setAttribute(box, "id", isCurrent && "now");
    setAttribute(box, "aria-current", isCurrent && "true");
    if (waitingFrom === undefined || (ball < waitingFrom && marks[ball] === cell.dataset.marks[ball])) continue;
    setAttribute(box, "data-box", marks[ball] && digits);
    setAttribute(box, "class", marks[ball] && "unsaved");
    box.textContent = marks[ball] ?? "";
  }
  cell.dataset.marks = marks;
  setAttribute(find("a", cell), "href", marks && addressOf({ correcting: { ...place, ball: 0 } }));
}

function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}
