// One game's unsaved moves, in the browser's storage, where every tab sees them and a reload keeps them.
import { read, write } from "./storage.js";

/**
 * @typedef {object} Move
 * @property {string} id Tells a move that is sent again from a like one made elsewhere.
 * @property {string} path
 * @property {string} fields
 * @property {string} [sent] The fields as they were first sent, since the server knows a repeat only if it is the very same.
 * @property {string | number} [at] The stamp that it was made at, in a room. Other moves take the saved game's.
 * @property {number} [count] How many scores or games it holds, if not one.
 * @property {string} [action]
 * @property {string} [label]
 * @property {string} [excuse] Why it cannot wait for a signal.
 * @property {boolean} [keep] Whether it stays held while a room moves on.
 * @property {string} [leadsTo] Part of the address that the server sends it to once it is saved, if it gets no game back.
 * @property {import("../rules/bowling.js").Move} [rule] What it does to a sheet, if its fields do not say.
 * @property {{ box: import("../rules/bowling.js").Box, name: string, game: string }} [place] Where a ball was meant to go.
 *
 * @typedef {object} State
 * @property {string} [html] The game as the server last drew it.
 * @property {Move[]} moves Those waiting to be sent, in order.
 * @property {Move[]} held Those that were not saved, until the player decides about them.
 * @property {string} [cause] Why they are held.
 * @property {string} [reason] The server's words for that.
 * @property {boolean} [failing] The last try got no answer in time.
 * @property {boolean} [waited] Some try has failed since the moves began to wait.
 * @property {import("./both-sheets.js").Model[]} [others] Sheets that changed elsewhere while moves waited.
 * @property {boolean} [unseen] Moves were held, or another sheet kept, while the game was not on the page.
 */

const prefix = "outbox:";

/** The player's own sheet is stored even while nothing waits, to be opened with no signal. */
export const ownSheet = "/bowling";

/** outboxNames lists the paths of the games that have an outbox. */
export function outboxNames() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return []; // Storage is blocked.
  }
}

/** @param {Move[]} moves */
export const countOf = (moves) => moves.reduce((sum, { count }) => sum + (count || 1), 0);

export const newID = () => Math.random().toString(36).slice(2, 10);

export class Outbox {
  #keepsGame;
  /** @type {State | undefined} */
  #unstored;

  /** @param {string} name The game's path. @param {boolean} keepsGame Whether to store it while nothing waits. */
  constructor(name, keepsGame = name === ownSheet) {
    this.name = name;
    this.#keepsGame = keepsGame;
  }

  get atRisk() {
    return Boolean(this.#unstored?.moves.length);
  }

  /** @returns {State} */
  read() {
    return this.#unstored ?? read("localStorage", prefix + this.name) ?? { moves: [], held: [] };
  }

  /** @param {(state: State) => void} change */
  update(change) {
    const state = this.read();
    change(state);
    if (state.moves.length === 0) state.failing = state.waited = undefined;
    const needed = this.#keepsGame || state.moves.length > 0 || state.held.length > 0;
    this.#unstored = write("localStorage", prefix + this.name, needed ? state : undefined) ? undefined : state;
  }

  /** @param {() => void} handler */
  onOtherTab(handler) {
    addEventListener("storage", ({ key }) => key === prefix + this.name && handler());
  }
}
