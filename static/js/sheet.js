// Bowling: the keypad, the pin deck, the keyboard, and taps on the sheet.
import { announce, find, on, onGameKey, onPress, pressedAt } from "./dom.js";
import { focusGame } from "./game.js";
import { cancelLast, isFailing, press, redraw, savedGame, start, waitingMoves } from "./queue.js";
import { apply, preview, sheetAfter } from "./sheet-preview.js";

const doublePressTime = 330;
const parts = find("#spare-parts").dataset;

// A copy kept for offline use may be in the other mode than its address.
const isCopy = document.documentElement.hasAttribute("data-copy");
let deck = isCopy ? new URLSearchParams(location.search).has("deck") : "deck" in find("#game").dataset;
let leaveEnteredAt = -doublePressTime;

function accept(move, fields) {
  if (move.action === "undo" && cancelLast()) return false;
  const standing = fields.getAll("standing");
  // The second half of a double press meets a deck that the first has cleared.
  if (fields.has("entry") && standing.length === 0 && pressedAt - leaveEnteredAt < doublePressTime) return false;
  if (standing.length > 0) leaveEnteredAt = pressedAt;
  // Without a signal, the server's refusal would come too late to help.
  const sheet = sheetAfter(savedGame(), waitingMoves());
  if (isFailing() && !sheet.unknown && !apply(sheet, { ...move, fields })) {
    announce(parts.impossible);
    return false;
  }
  if (fields.has("pins")) move.label = fields.get("pins");
  if (fields.has("entry")) move.label = `[${standing.join("-")}]`;
  find("#deck")?.reset();
  return true;
}

start({
  keepsGame: true,
  accept,
  preview: (game, moves) => preview(game, moves, deck),
  prepare(fields, saved) {
    if (deck) fields.set("deck", "1");
    else fields.delete("deck");
    if (deck !== "deck" in saved.dataset) fields.delete("reply");
  },
});

// The switch between counts and pins needs no signal.
onPress("[data-action=pin-deck], [data-action=counts]", ({ dataset }, event) => {
  if (find("[data-correcting]") && waitingMoves().length === 0) return;
  event.preventDefault();
  deck = dataset.action === "pin-deck";
  redraw();
  focusGame();
});

function pressPins(key) {
  const form = find("#counts");
  const fields = new URLSearchParams(new FormData(form));
  fields.set("pins", key === "0" ? "-" : key.toUpperCase());
  press(form.getAttribute("action"), fields);
}

onGameKey((event) => {
  // With a Korean layout on, letter keys give jamo.
  const key = /^Key[XF]$/.test(event.code) && !/^[a-z]$/i.test(event.key) ? event.code[3] : event.key;
  if (event.repeat) return;
  if (find("#counts") && /^[\dxf/-]$/i.test(key)) {
    event.preventDefault();
    pressPins(key);
  } else if (key === "Backspace") {
    find("#undo")?.click();
  } else if (key === "Enter" && event.target.id === "keypad") {
    find("[data-action=leave]")?.click();
  }
});

// A frame is one touch target. The box under the finger picks the ball.
onPress("#game a[href] [data-box]", (box) => {
  const link = box.closest("a");
  const url = new URL(link.href);
  url.searchParams.set("box", box.dataset.box);
  if (deck) url.searchParams.set("deck", "1");
  else url.searchParams.delete("deck");
  link.href = url;
});

let shownBox;

function showBowler() {
  const up = find("[data-up]");
  const box = find("#now")?.closest("[data-frame]").id;
  if (!up || box === shownBox) return;
  shownBox = box;
  document.documentElement.style.setProperty("--dock", `${find("#dock").offsetHeight + 8}px`);
  up.scrollIntoView({ block: "nearest" });
}

on("game:drawn", showBowler);
addEventListener("load", showBowler);
