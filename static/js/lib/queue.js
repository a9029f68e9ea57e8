// @ts-nocheck
// Sends a game's moves one at a time, in order, until each is saved exactly once.
// The page shows the game as the server last drew it, with the waiting moves on top.
import "./awake.js";
import { announce, find, findAll, on, onPress } from "./dom.js";
import { complete, draw, focusGame, parse } from "./game.js";
import { Outbox } from "./outbox.js";
import { intercept, send } from "./send.js";
import { say, showUnsaved } from "./unsaved.js";

const longestPause = 5000;
// A game is known by its path, whichever of its pages is open.
const name = find("#spare-parts")?.dataset.sheet ?? new URL(find("#game").dataset.path, location).pathname;

let hooks;
let outbox;
let html;
// A game from storage may be in another language or from another release, so it is no base for changes.
let needsWhole = false;
let sending = false;
let failures = 0;
let retry;
// The link that was tapped while moves waited. It is followed once they are saved.
let destination;

const needsSignal = () => find("#brief").dataset.needsSignal;

export const waitingMoves = () => outbox.read().moves;
export const heldMoves = () => outbox.read().held;
export const savedGame = () => parse(html);

// start takes what is particular to a game:
//   keepsGame: whether it can be opened offline.
//   preview(element, moves): draws waiting moves on a copy of the saved game.
//   accept(move, fields): whether a pressed move joins the queue. It may change both. A move with an
//     excuse cannot wait for a signal, and one marked keep stays held until the player decides.
//   prepare(fields, saved), optional: last changes to a move's fields before it is first sent.
//   answered(move, outcome), optional: called once the answer is on the page.
export function start(given) {
  hooks = given;
  outbox = new Outbox(name, hooks.keepsGame);
  html = find("#game").outerHTML;
  const stored = outbox.read();
  if (stored.html && (stored.moves.length > 0 || document.documentElement.hasAttribute("data-copy"))) {
    html = stored.html;
    needsWhole = true;
    redraw();
  } else if (!find("[data-correcting]")) {
    outbox.update((state) => Object.assign(state, { html }));
  }
  showUnsaved(outbox.read());
  intercept(press);
  outbox.onOtherTab(followOtherTab);
  on("visibilitychange", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  addEventListener("online", drain);
  addEventListener("beforeunload", (event) => outbox.atRisk && event.preventDefault());
  drain();
}

export function redraw(byOthers) {
  const state = outbox.read();
  const next = savedGame();
  if (state.moves.length > 0) find("#notice", next)?.remove();
  hooks.preview(next, state.moves);
  draw(next, byOthers);
  showUnsaved(state, failures > 0);
}

// adopt shows a room's game as others have left it. No move may be waiting.
export function adopt(next) {
  html = next.outerHTML;
  outbox.update((state) => Object.assign(state, { html }));
  redraw(true);
}

// In a room, others change the stamp too, so a move takes its own as it is pressed. stampOf is given the moves before it.
let stampOf;
export function stampOnPress(given) {
  stampOf = given;
}

function enqueue(state, move) {
  if (stampOf) state.held = state.held.filter(({ keep }) => keep); // A room has moved on since the rest were refused.
  Object.assign(state, { html, moves: [...state.moves, { ...move, at: stampOf?.(state.moves) }] });
}

function adoptStoredGame() {
  const stored = outbox.read().html;
  const [theirs, ours] = [stored && parse(stored).dataset, savedGame().dataset];
  if (stored && theirs.stamp !== ours.stamp && !(theirs.revision - ours.revision < 0))
    [html, needsWhole] = [stored, true];
}

function catchUp() {
  if (document.hidden) return;
  adoptStoredGame();
  redraw(true);
  drain();
}

// The other tab sends its own moves. This one steps in only if they are still there after a pause.
function followOtherTab() {
  if (document.hidden) return;
  adoptStoredGame();
  redraw(true);
  clearTimeout(retry);
  retry = setTimeout(drain, longestPause);
}

// press queues a move, given its form's address and fields and the button that was pressed.
export function press(path, fields, button) {
  const move = { path, action: button?.dataset.action, label: button?.textContent.trim() };
  fields.delete("at");
  if (!hooks.accept(move, fields)) return;
  if (move.excuse && failures > 0) return say(move.excuse);
  // The id tells a move that is sent again from a like one made elsewhere.
  move.id = Math.random().toString(36).slice(2, 10);
  move.fields = fields.toString();
  destination = undefined;
  outbox.update((state) => enqueue(state, move));
  redraw();
  drain();
}

// cancelLast takes back the last move, if that has never left the browser.
export function cancelLast() {
  const last = waitingMoves().at(-1);
  if (!last || last.sent) return false;
  outbox.update(({ moves }) => moves.pop());
  redraw();
  return true;
}

async function drain() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  // One tab sends at a time. Without locks, that is the one in view.
  const sendInTurn = () => navigator.locks?.request(name, sendFirst) ?? (!document.hidden && sendFirst());
  try {
    while (waitingMoves().length > 0 && (await sendInTurn()));
  } finally {
    sending = false;
  }
  if (waitingMoves().length > 0) retry = setTimeout(drain, Math.min(longestPause, 250 * 2 ** failures));
  else if (destination) location.assign(destination);
}

// fixFields settles what a move sends, since the server knows a repeat only if it is the very same.
function fixFields(state) {
  const [move] = state.moves;
  if (move.sent) return;
  const fields = new URLSearchParams(move.fields);
  fields.set("at", move.at ?? savedGame().dataset.stamp);
  fields.set("move", move.id);
  if (needsWhole) fields.delete("reply");
  hooks.prepare?.(fields, savedGame());
  move.sent = fields.toString();
}

// sendFirst reports whether to go on with the next move.
async function sendFirst() {
  if (waitingMoves().length === 0) return true;
  adoptStoredGame();
  outbox.update(fixFields);
  const [move] = waitingMoves();
  let answer = await send(move.path, move.sent);
  // The player may no longer play, and their new role has another page.
  if (answer.outcome === "invalid" && answer.game.dataset.role !== savedGame().dataset.role)
    answer = { outcome: "redirected", path: name };
  failures = answer.outcome === "lost" ? failures + 1 : 0;
  if (failures === 0) settle(move, answer);
  else outbox.update(giveUpWhatCannotWait);
  redraw();
  if (answer.game) {
    announce(
      findAll("#game [data-announce], #held:not([hidden]) p")
        .map((news) => news.textContent)
        .join(" "),
    );
    hooks.answered?.(move, answer.outcome);
  }
  return failures === 0;
}

// Offline, a tapped link and any move that could not be shown are dropped: later they would surprise the player.
function giveUpWhatCannotWait(state) {
  const first = state.moves.findIndex(({ excuse }) => excuse);
  const [dropped, ...behind] = first < 0 ? [] : state.moves.splice(first);
  if (dropped || destination) say(dropped?.excuse ?? needsSignal());
  if (behind.length > 0) Object.assign(state, { held: [...state.held, ...behind], cause: "behind" });
  destination = undefined;
}

// settle takes an answered move off the queue. Unless it was saved, the moves behind it
// were meant for another place, so they are held for the player to decide.
// A move that the rules refuse is not held with them, since it would be refused again.
function settle(move, { outcome, game: answer, path, reason }) {
  if (answer && !find("[data-same]", answer)) needsWhole = false;
  if (outcome === "invalid") reason = `${move.label ?? ""} → ${find("#notice", answer)?.textContent ?? ""}`;
  if (answer) html = complete(answer, savedGame()).outerHTML;
  if (outcome !== "saved") destination = path;
  outbox.update((state) => {
    const isDone = { saved: true, invalid: true, redirected: /^(restart|live)$/.test(move.action) }[outcome];
    Object.assign(state, { html, moves: state.moves.filter(({ id }) => !isDone || id !== move.id) });
    if (outcome === "saved" || state.moves.length === 0) return;
    state.held.push(...state.moves.splice(0).map((unsaved) => ({ ...unsaved, sent: undefined })));
    // Without a stamp, the game's cookie is gone.
    const changed = savedGame().dataset.stamp ? "changed" : "refused";
    Object.assign(state, { cause: { invalid: "behind", refused: "refused" }[outcome] ?? changed, reason });
  });
}

// decide settles the held moves: which are sent now, and which stay held.
export function decide(toSend, toHold = []) {
  outbox.update((state) => {
    state.held = toHold;
    for (const move of toSend) enqueue(state, move);
  });
  redraw();
  focusGame();
  drain();
}

onPress("#held [data-action=resend]", () => decide(heldMoves()));
onPress("#held [data-action=drop]", () => decide([]));
onPress("#held [data-action=drop-first]", () => decide([], heldMoves().slice(1)));

// A link in the game would show it without the moves that wait.
addEventListener("click", (event) => {
  const link = event.target.closest("#game a[href]");
  if (!link || event.defaultPrevented || waitingMoves().length === 0) return;
  event.preventDefault();
  if (failures > 0) say(needsSignal());
  else destination = link.href;
});
