// Sends an outbox's moves one at a time, in order, until each is saved exactly once. It needs no game on the page.
import { keepBoth } from "./both-sheets.js";
import { parse } from "./dom.js";
import { send } from "./send.js";

/**
 * @typedef {import("./outbox.js").Move} Move
 * @typedef {import("./outbox.js").State} State
 * @typedef {import("./send.js").Answer} Answer
 * @typedef {{ move: Move, answer: Answer, dropped?: Move }} Exchange Dropped is a move that could not wait for a signal.
 */

const longestPause = 5000;
const slowAfter = 2500;
// What another tab has stored takes a moment to arrive.
const storageDelay = 50;

export class Sender {
  #outbox;
  #onChange;
  #sending = false;
  #failures = 0;
  #retry = 0;

  /** @param {import("./outbox.js").Outbox} outbox @param {(exchange?: Exchange) => void} onChange */
  constructor(outbox, onChange) {
    this.#outbox = outbox;
    this.#onChange = onChange;
    addEventListener("online", () => this.sendSoon());
    addEventListener("pageshow", () => this.sendSoon());
    document.addEventListener("visibilitychange", () => this.sendSoon());
    // The other tab sends its own moves. This one steps in only if they are still there after a pause.
    outbox.onOtherTab(() => this.sendSoon(longestPause));
  }

  /** @param {number} delay */
  sendSoon(delay = 0) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.sendAll(storageDelay), delay);
  }

  /** @param {number} delay */
  async sendAll(delay = 0) {
    const waits = () => this.#outbox.read().moves.length > 0;
    if (this.#sending || !waits()) return;
    this.#sending = true;
    const run = async () => {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      while (waits() && (await this.#sendFirst()));
    };
    try {
      // One tab sends at a time. Without locks, that is the one in view.
      await (navigator.locks?.request(this.#outbox.name, { ifAvailable: true }, (lock) => lock && run()) ??
        (!document.hidden && run()));
    } finally {
      this.#sending = false;
    }
    if (waits()) this.sendSoon(Math.min(longestPause, 250 * 2 ** this.#failures));
  }

  /** It reports whether to go on with the next move. */
  async #sendFirst() {
    const outbox = this.#outbox;
    if (!outbox.read().moves[0].sent) outbox.update(fixFields);
    const [move] = outbox.read().moves;
    const slow = setTimeout(() => this.#fail(), slowAfter);
    let answer = await send(move.path, move.sent ?? "");
    clearTimeout(slow);
    this.#failures = answer.outcome === "lost" ? this.#failures + 1 : 0;
    if (answer.outcome === "lost") {
      let dropped;
      if (outbox.read().moves.some(({ excuse }) => excuse))
        outbox.update((state) => (dropped = dropWhatCannotWait(state)));
      this.#fail({ move, answer, dropped });
      return false;
    }
    // The player may no longer play, and their new role has another page.
    if (answer.outcome === "invalid" && answer.game?.dataset.role !== savedGame(outbox.read())?.dataset.role)
      answer = { outcome: "redirected", path: outbox.name };
    if (outbox.read().moves[0]?.id !== move.id) return true; // Another tab has dealt with it, or it was replaced.
    outbox.update((state) => settle(state, answer));
    this.#onChange({ move, answer });
    return true;
  }

  /** @param {Exchange} [exchange] */
  #fail(exchange) {
    if (!this.#outbox.read().failing)
      this.#outbox.update((state) => Object.assign(state, { failing: true, waited: true }));
    this.#onChange(exchange);
  }
}

/** @param {State} state @returns {HTMLElement | undefined} */
const savedGame = ({ html }) => html && parse(html);

/** @param {State} state */
function fixFields(state) {
  const [move] = state.moves;
  const fields = new URLSearchParams(move.fields);
  fields.set("at", String(move.at ?? savedGame(state)?.dataset.stamp ?? ""));
  fields.set("move", move.id);
  move.sent = fields.toString();
}

/** A move that cannot be shown is dropped, since later it would surprise the player. @param {State} state */
function dropWhatCannotWait(state) {
  const [dropped, ...behind] = state.moves.splice(state.moves.findIndex(({ excuse }) => excuse));
  if (behind.length > 0) Object.assign(state, { held: [...state.held, ...behind], cause: "behind" });
  return dropped;
}

/**
 * settle takes the first move off the queue. Unless it was saved, the moves behind it were meant for another place,
 * so they are held for the player to decide. A move that the rules refuse is not held with them, since it would be refused again.
 * @param {State} state @param {Answer} answer
 */
function settle(state, answer) {
  const [move] = state.moves;
  const { game, path = "" } = answer;
  state.failing = false;
  if (keepBoth(state, answer)) return;
  state.html = game?.outerHTML ?? state.html;
  const outcome = move.leadsTo && path.includes(move.leadsTo) ? "saved" : answer.outcome;
  // The server asks before a restart that would lose a game. With balls behind it, the restart is held with them.
  const asks = path.endsWith("/restart");
  const hasLeft = outcome === "redirected" && move.action === "live";
  if (hasLeft) state.html = undefined;
  if (outcome === "saved" || outcome === "invalid" || hasLeft || (asks && state.moves.length === 1))
    state.moves.shift();
  if (outcome === "saved" || state.moves.length === 0) return;
  state.held.push(...state.moves.splice(0).map((unsaved) => ({ ...unsaved, sent: undefined })));
  state.reason =
    outcome === "invalid"
      ? `${move.label ?? ""} → ${game?.querySelector("#notice")?.textContent ?? ""}`
      : answer.reason;
  if (outcome === "invalid" || asks) state.cause = "behind";
  // Without a stamp, the game's cookie is gone.
  else state.cause = outcome !== "refused" && savedGame(state)?.dataset.stamp ? "changed" : "refused";
}
