// @ts-nocheck
// Bowling: the keypad, the pin deck, the keyboard, and taps on the sheet.
import { copyOf, isCopy } from "./lib/copies.js";
import { announce, element, find, on, onGameKey, onPress, pressedAt } from "./lib/dom.js";
import { focusGame } from "./lib/game.js";
import { loadScoring, scoring } from "./lib/local-scoring.js";
import "./lib/other-sheet.js";
import { cancelLast, press, redraw, savedGame, start, waitingMoves } from "./lib/queue.js";
import { addressOf, modeOf, paths } from "./lib/sheet-address.js";
import { boxOf, ruleOf, today } from "./lib/sheet-moves.js";
import { text } from "./lib/texts.js";

const doublePressTime = 330;

// During an upgrade, an earlier release's page may get this script.
if (!find("#texts")) location.reload();

// A copy kept for offline use may be in another mode than its address.
let mode = modeOf(isCopy ? location.href : find("#game").dataset.path);
let leaveEnteredAt = -doublePressTime;
// Why the rules refused the last press.
let refusal;

const currentCard = () => scoring?.cardAfter(savedGame(), waitingMoves());

function accept(move, fields) {
  refusal = undefined;
  if (move.action === "undo" && waitingMoves().at(-1)?.place && cancelLast()) return false;
  const standing = fields.getAll("standing");
  // The second half of a double press meets a deck that the first has cleared.
  if (fields.has("entry") && standing.length === 0 && pressedAt - leaveEnteredAt < doublePressTime) return false;
  if (standing.length > 0) leaveEnteredAt = pressedAt;
  fields.set("on", today());
  if (mode.deck) fields.set("deck", "1");
  else fields.delete("deck");
  const [rule, card] = [ruleOf({ ...move, fields }), currentCard()];
  if (rule?.kind === "ball") move.label = rule.key ?? `[${standing.join("-")}]`;
  if (!rule) move.excuse = find("#brief").dataset.needsSignal;
  else if (card && !judge(card, rule, move)) return false;
  move.keep = true;
  mode.correcting = undefined;
  // The deck is cleared later, because a live sheet still reads its ticks to choose the stamp.
  queueMicrotask(() => find("#deck")?.reset());
  return true;
}

// judge reports whether a move is one to send, and notes where a ball goes.
function judge(card, rule, move) {
  const box = rule.kind === "ball" && (rule.box ?? scoring.up(card.sheet));
  const after = scoring.tryMove(card, { rule, fields: "" });
  if (typeof after === "string") {
    const rack = box && after !== "no-such-ball" && scoring.rackAt(scoring.frameAt(card.sheet, box), box.ball);
    refusal = { code: after, words: text(`error.${after}`, { Count: rack?.standing }) };
    redraw();
    announce(refusal.words);
    return false;
  }
  // A correction that changes nothing is not one to undo.
  if (rule.box && after.sheet === card.sheet) return switchTo({ deck: mode.deck });
  if (box) move.place = { box, name: card.sheet.bowlers[box.bowler].profile.name, game: savedGame().dataset.game };
  // On a live sheet, a refused ball has to say whose it was.
  if (box && find("#connection"))
    move.label = `${text("live.box", { Name: move.place.name, Frame: box.frame + 1 })}: ${move.label}`;
  return true;
}

function preview(game, moves) {
  scoring?.drawSheet(game, moves, mode);
  if (!refusal) return;
  find("#notice", game)?.remove();
  find("#dock", game).prepend(
    element("p", { id: "notice", class: "notice refusal", "data-error": refusal.code }, refusal.words),
  );
}

start({ keepsGame: true, accept, preview });
loadScoring(() => {
  // The copy of the player's own sheet is only a frame for what the browser has stored.
  if (isCopy && !currentCard() && waitingMoves().length === 0) return location.replace(copyOf(`${paths.sheet}/new`));
  redraw(true);
  find("#spare-parts").toggleAttribute("data-scores");
  showBowler();
});

// switchTo changes the keypad at once, and needs no signal.
function switchTo(next, event) {
  event?.preventDefault();
  // Back then leaves the correction, and not the sheet. Later corrections use the same step of history.
  if (next.correcting && !modeOf(location.href).correcting) {
    if (history.state?.forCorrections) history.replaceState(history.state, "", addressOf(next));
    else history.pushState({ forCorrections: true }, "", addressOf(next));
  }
  [mode, refusal] = [next, undefined];
  redraw();
  focusGame();
  announce(find(".prompt")?.textContent ?? "");
}

addEventListener("popstate", (event) => switchTo(modeOf(location.href), event));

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
  if (!row) return;
  const dock = find("#dock").getBoundingClientRect();
  const place = [find("#now")?.closest("[data-frame]").id, row.offsetTop, Math.round(dock.height)].join();
  if (place === shown) return;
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
