// @ts-nocheck
// Queues the moves of the game on the page, and shows it as the server last drew it, with the waiting moves on top.
import "./awake.js";
import { copyOf, hasCopies, isCopy } from "./copies.js";
import { find, on, onPress, parse } from "./dom.js";
import { announceGame, draw, focusGame, intercept } from "./game.js";
import { newID, Outbox } from "./outbox.js";
import { Sender } from "./sender.js";
import { say, showUnsaved } from "./unsaved.js";

// A game is known by its path, whichever of its pages is open.
const name = find("#spare-parts")?.dataset.sheet ?? new URL(find("#game").dataset.path, location).pathname;

let hooks;
let outbox;
let sender;
let html;
let showsWaiting = false;
// The link that was tapped while moves waited. It is followed once they are saved.
let tapped;

export const waitingMoves = () => outbox.read().moves;
export const heldMoves = () => outbox.read().held;
export const otherSheets = () => outbox.read().others ?? [];
export const isFailing = () => Boolean(outbox.read().failing);
export const savedGame = () => parse(html);

// start takes what is particular to a game:
//   keepsGame: whether it can be opened offline.
//   preview(element, moves): draws waiting moves on a copy of the saved game.
//   accept(move, fields): whether a pressed move joins the queue. It may change both.
//   answered(move, outcome), optional: called after each try to send, once that shows on the page.
export function start(given) {
  hooks = given;
  outbox = new Outbox(name, hooks.keepsGame);
  sender = new Sender(outbox, follow);
  document.body.dataset.outbox = name;
  html = find("#game").outerHTML;
  const stored = outbox.read();
  const isAhead =
    stored.html && stored.moves.length > 0 && parse(stored.html).dataset.stamp !== savedGame().dataset.stamp;
  if (isCopy || isAhead) html = stored.html ?? html;
  // A first sheet that waits to be started was made for no game, whatever the server has got since.
  outbox.update((state) =>
    Object.assign(state, { html: stored.moves.length > 0 && !stored.html ? undefined : html, unseen: false }),
  );
  if (isCopy || stored.moves.length > 0) redraw();
  showUnsaved(outbox.read());
  intercept(press);
  outbox.onOtherTab(catchUp);
  on("visibilitychange", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  addEventListener("beforeunload", (event) => outbox.atRisk && event.preventDefault());
  sender.sendSoon();
}

export function redraw(byOthers) {
  const state = outbox.read();
  const next = savedGame();
  showsWaiting = state.moves.length > 0;
  if (showsWaiting) find("#notice", next)?.remove();
  hooks.preview(next, state.moves);
  draw(next, byOthers);
  showUnsaved(state);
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
  if (state.moves.length === 0) state.html = html;
  state.moves.push({ ...move, at: stampOf?.(state.moves) });
}

function adoptStoredGame() {
  const stored = outbox.read().html;
  const [theirs, ours] = [stored && parse(stored).dataset, savedGame().dataset];
  if (stored && theirs.stamp !== ours.stamp && !(theirs.revision - ours.revision < 0)) html = stored;
}

function catchUp() {
  if (document.hidden) return;
  const state = outbox.read();
  // Another page has sent the moves, and kept no answer.
  if (showsWaiting && !state.html && state.moves.length === 0) return location.reload();
  adoptStoredGame();
  redraw(true);
}

// change makes one to the outbox, and sends what then waits.
export function change(update) {
  outbox.update(update);
  redraw();
  sender.sendAll();
}

// press queues a move, given its form's address and fields and the button that was pressed.
export function press(path, fields, button) {
  const move = { id: newID(), path, action: button?.dataset.action, label: button?.textContent.trim() };
  fields.delete("at");
  adoptStoredGame();
  if (!hooks.accept(move, fields)) return;
  if (move.excuse && isFailing()) return say(move.excuse);
  tapped = undefined;
  change((state) => enqueue(state, { ...move, fields: fields.toString() }));
  if (isFailing()) announceGame();
}

// cancelLast takes back the last move, if that has never left the browser.
export function cancelLast() {
  const last = waitingMoves().at(-1);
  if (last && !last.sent) change(({ moves }) => moves.pop());
  return last && !last.sent;
}

// follow shows what became of a try to send, or that one is slow.
function follow({ move, answer, dropped } = {}) {
  if (answer?.game) html = answer.game.outerHTML;
  // A try that only fails again leaves the page alone.
  if (answer?.outcome !== "lost" || dropped || !find("#waiting [data-part=delay]").textContent) redraw();
  const { moves, held, failing } = outbox.read();
  if (dropped) say(dropped.excuse);
  if (answer?.game && moves.length === 0) announceGame();
  if (answer) hooks.answered?.(move, answer.outcome);
  // The question before a restart is not asked over moves that are held: the game's own screen says what is wrong.
  if (answer?.path && moves.length === 0 && !(answer.path.endsWith("/restart") && held.length > 1))
    return location.assign(answer.path);
  if (!tapped || (!failing && moves.length > 0)) return;
  if (failing) openCopy(tapped);
  else if (answer?.outcome === "saved") location.assign(tapped.href);
  tapped = undefined;
}

function openCopy(link) {
  if (link.hasCopy && hasCopies()) location.assign(copyOf(link.href));
  else say();
}

// decide settles the held moves: which are sent now, and which stay held.
export function decide(toSend, toHold = []) {
  change((state) => {
    state.held = toHold;
    for (const move of toSend) enqueue(state, move);
  });
  focusGame();
}

onPress("#held [data-action=resend]", () => decide(heldMoves()));
onPress("#held [data-action=drop]", () => decide([]));
onPress("#held [data-action=drop-first]", () => decide([], heldMoves().slice(1)));

// A link in the game would show it without the moves that wait.
addEventListener("click", (event) => {
  const link = event.target.closest("#game a[href]");
  if (!link || event.defaultPrevented || waitingMoves().length === 0) return;
  event.preventDefault();
  const target = { href: link.href, hasCopy: "hasCopy" in link.dataset };
  if (isFailing()) openCopy(target);
  else tapped = target;
});
