// @ts-nocheck
// Bowling: the keypad, the pin deck, the keyboard, and taps on the sheet.
import { announce, find, on, onGameKey, onPress, pressedAt } from "./lib/dom.js";
import { up } from "./lib/frames.js";
import { focusGame } from "./lib/game.js";
import { addressOf, boxOf, fill, texts } from "./lib/keypad.js";
import { cancelLast, press, redraw, savedGame, start, waitingMoves } from "./lib/queue.js";
import { apply, preview, sheetAfter } from "./lib/sheet-preview.js";

const doublePressTime = 330;

function modeOf(address) {
  const query = new URL(address, location).searchParams;
  return { deck: query.has("deck"), correcting: query.has("box") ? boxOf(query.get("box")) : undefined };
}

// A copy kept for offline use may be in another mode than its address.
let mode = modeOf(document.documentElement.hasAttribute("data-copy") ? location : find("#game").dataset.path);
let leaveEnteredAt = -doublePressTime;

function accept(move, fields) {
  if (move.action === "undo" && waitingMoves().at(-1)?.action !== "undo" && cancelLast()) return false;
  const standing = fields.getAll("standing");
  // The second half of a double press meets a deck that the first has cleared.
  if (fields.has("entry") && standing.length === 0 && pressedAt - leaveEnteredAt < doublePressTime) return false;
  if (standing.length > 0) leaveEnteredAt = pressedAt;
  const sheet = sheetAfter(savedGame(), waitingMoves());
  const isBall = fields.has("pins") || fields.has("entry");
  if (!sheet.unknown && !apply(sheet, { ...move, fields }))
    move.excuse = isBall ? texts.impossible : find("#brief").dataset.needsSignal;
  move.keep = true;
  if (isBall) move.label = fields.get("pins") ?? `[${standing.join("-")}]`;
  // On a live sheet, a refused ball has to say whose it was.
  const box = isBall && find("#connection") && (mode.correcting ?? up(sheet));
  if (box) {
    const { name } = sheet.rows[box.bowler];
    move.label = `${fill(texts.boxName, { Name: name, Frame: box.frame + 1 })}: ${move.label}`;
    if (!sheet.isOtherGame) move.place = { box, name, game: savedGame().dataset.game };
  }
  mode.correcting = undefined;
  // The deck is cleared later, because a live sheet still reads its ticks to choose the stamp.
  queueMicrotask(() => find("#deck")?.reset());
  return true;
}

start({
  keepsGame: true,
  accept,
  preview: (game, moves) => preview(game, moves, mode),
  prepare(fields, saved) {
    if (mode.deck) fields.set("deck", "1");
    else fields.delete("deck");
    // Changes are to the sheet with the same keypad, and a refused correction leaves another.
    if (mode.deck !== "deck" in saved.dataset || "correcting" in saved.dataset) fields.delete("reply");
  },
});

// switchTo changes the keypad at once, and needs no signal. Only a correction that the server
// drew lacks the parts for that.
function switchTo(next, event) {
  event.preventDefault();
  if ("correcting" in savedGame().dataset && waitingMoves().length === 0) return location.assign(addressOf(next));
  // Back then leaves the correction, and not the sheet. Later corrections use the same step of history.
  if (next.correcting && !modeOf(location).correcting) {
    if (history.state?.forCorrections) history.replaceState(history.state, "", addressOf(next));
    else history.pushState({ forCorrections: true }, "", addressOf(next));
  }
  mode = next;
  redraw();
  focusGame();
  announce(find(".prompt")?.textContent);
}

addEventListener("popstate", (event) => switchTo(modeOf(location), event));

onPress("[data-action=pin-deck], [data-action=counts]", ({ dataset }, event) => {
  switchTo({ ...mode, deck: dataset.action === "pin-deck" }, event);
});

onPress("#keypad [data-action=cancel], .balls a, [data-frame] a[href]", (link, event) => {
  // A frame is one touch target. The box under the finger picks the ball.
  const digits = event.target.dataset.box;
  switchTo({ deck: mode.deck, correcting: digits ? boxOf(digits) : modeOf(link.href).correcting }, event);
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

// What was last scrolled to: a frame, where its row was, and the height of the keypad.
let shown;

function showBowler() {
  const row = find("[data-up]");
  const dock = find("#dock").getBoundingClientRect();
  const place = [find("#now")?.closest("[data-frame]").id, row?.offsetTop, Math.round(dock.height)].join();
  if (!row || place === shown) return;
  shown = place;
  document.documentElement.style.setProperty("--dock", `${dock.height + 8}px`);
  const { bottom, right } = row.getBoundingClientRect();
  row.scrollIntoView({ block: bottom > dock.top && right > dock.left ? "end" : "nearest" });
}

// Another phone's ball must not pull the page away from what is below the game.
on(
  "game:drawn",
  ({ detail }) => (!detail.byOthers || find("#game").getBoundingClientRect().bottom > innerHeight - 50) && showBowler(),
);
addEventListener("load", showBowler);
// Turning the phone moves every row.
matchMedia("(orientation: portrait)").addEventListener("change", () => {
  shown = undefined;
  showBowler();
});
