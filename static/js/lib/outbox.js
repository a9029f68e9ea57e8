// @ts-nocheck
// One game's unsaved moves, in the browser's storage, where every tab sees them and a reload keeps them.
//   html: the game as the server last drew it.
//   moves: those waiting to be sent, in order.
//   held: those that were not saved, until the player decides about them, with their cause and reason.
import { read, write } from "./storage.js";

export class Outbox {
  #key;
  #keepsGame;
  #unstored;

  // With keepsGame, the game stays in storage even while nothing waits, to be opened offline.
  constructor(name, keepsGame) {
    this.#key = `outbox:${name}`;
    this.#keepsGame = keepsGame;
  }

  get atRisk() {
    return this.#unstored?.moves.length > 0;
  }

  read() {
    return this.#unstored ?? read("localStorage", this.#key) ?? { moves: [], held: [] };
  }

  update(change) {
    const state = this.read();
    change(state);
    const needed = this.#keepsGame || state.moves.length > 0 || state.held.length > 0;
    this.#unstored = write("localStorage", this.#key, needed ? state : undefined) ? undefined : state;
  }

  onOtherTab(handler) {
    addEventListener("storage", ({ key }) => key === this.#key && handler());
  }
}
