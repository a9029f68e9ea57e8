// Draws waiting moves on a bowling sheet: their marks, whose turn it is, and the keys that are possible.
import { find, findAll } from "./dom.js";
import { correct, nextGame, rackAfter, roll, undo, up } from "./frames.js";

const parts = find("#spare-parts");
const part = (name) => find(`[data-part=${name}]`, parts).content.firstElementChild.cloneNode(true);
const frameOf = (marks, left) => ({ marks, left: left ? left.split("-") : undefined });
const boxOf = (digits) => ({ bowler: Number(digits[0]), frame: Number(digits[1]), ball: Number(digits[2]) });

function readSheet(game) {
  const rows = findAll("[data-bowler]", game).map((row) => ({
    name: row.dataset.bowler,
    sitsOut: "sitsOut" in row.dataset,
    frames: findAll("[data-frame]", row).map(({ dataset }) => frameOf(dataset.marks, dataset.left)),
  }));
  const undoSteps = (game.dataset.undo.match(/\S+/g) ?? []).map((step) => {
    const [id, marks, left] = step.split(":");
    return { ...boxOf(id.slice(1)), restored: frameOf(marks, left) };
  });
  return { scoring: game.dataset.scoring, rows, undoSteps, games: 0 };
}

// apply returns the sheet after a move, or nothing if the move cannot be shown.
export function apply(sheet, { action, fields: text }) {
  const fields = new URLSearchParams(text);
  const ball = fields.get("pins") ?? fields.getAll("standing");
  if (action === "undo") return undo(sheet);
  if (action === "restart") return nextGame(sheet);
  return fields.has("box") ? correct(sheet, boxOf(fields.get("box")), ball) : roll(sheet, ball);
}

// sheetAfter stops at a move that cannot be shown, since nothing after it has a known place.
export function sheetAfter(game, moves) {
  let sheet = readSheet(game);
  for (const move of moves) {
    const next = apply(sheet, move);
    if (!next) return { ...sheet, unknown: true };
    sheet = next;
  }
  return sheet;
}

export function preview(game, moves, deck) {
  if (moves.length === 0 && deck === "deck" in game.dataset) return;
  const sheet = sheetAfter(game, moves);
  const box = up(sheet);
  for (const [i, row] of findAll("[data-bowler]", game).entries())
    drawRow(row, sheet.rows[i], box?.bowler === i && box);
  // The saved figures are those of an earlier game.
  if (sheet.games > 0)
    for (const old of findAll("[data-bowler] header :not(h2), [data-total] b", game)) old.textContent = "";
  if (box || moves.length > 0) find("#dock", game).replaceChildren(box ? keypad(sheet, box, deck) : part("ending"));
  game.dataset.state = box ? "playing" : moves.length > 0 ? "saving" : "finished";
  game.dataset.path = parts.dataset.sheet + (deck ? "?deck=1" : "");
}

function drawRow(element, { frames }, box) {
  const cells = findAll("[data-frame]", element);
  const changed = frames.some((frame) => "waitingFrom" in frame);
  element.toggleAttribute("data-up", Boolean(box));
  element.classList.toggle("waiting", changed);
  // A saved ball that is taken back or changed may have counted in the two frames before it.
  const replaced = frames.findIndex(({ marks }, i) => !marks.startsWith(cells[i].dataset.marks));
  for (const [i, cell] of cells.entries()) {
    if (replaced >= 0 && i >= replaced - 2) find("b", cell).textContent = cell.dataset.total = "";
    drawFrame(cell, frames[i], box && box.frame === i ? box.ball : -1);
  }
}

function drawFrame(cell, { marks, waitingFrom }, current) {
  for (const [ball, box] of findAll("i", cell).entries()) {
    for (const name of ["id", "aria-current"]) box.removeAttribute(name);
    if (ball === current) {
      box.id = "now";
      box.setAttribute("aria-current", "true");
    }
    if (waitingFrom === undefined || (ball < waitingFrom && marks[ball] === cell.dataset.marks[ball])) continue;
    box.className = marks[ball] ? "unsaved" : "";
    box.textContent = marks[ball] ?? "";
  }
  cell.dataset.marks = marks;
}

function keypad(sheet, box, deck) {
  const keys = part(`deck-${deck}`);
  const { name, frames } = sheet.rows[box.bowler];
  const blanks = { Name: name, Frame: box.frame + 1, Ball: parts.dataset.ballNames.split(",")[box.ball] };
  find(".prompt", keys).textContent = parts.dataset.prompt.replace(/{{\.(\w+)}}/g, (_, blank) => blanks[blank]);
  const { marks, left } = frames[box.frame];
  const rack = rackAfter(marks);
  for (const key of findAll("[name=pins]", keys)) {
    const possible = { X: rack.fresh, "/": !rack.fresh }[key.value] ?? !(key.value > rack.standing);
    key.disabled = !possible && !sheet.unknown;
  }
  for (const pin of findAll("[name=standing]", keys)) pin.disabled = Boolean(left) && !left.includes(pin.value);
  return keys;
}
