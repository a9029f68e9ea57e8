// Shows a watcher the balls that were left unsaved when this phone lost the right to score.
import { find, onPress } from "./lib/dom.js";
import { Outbox } from "./lib/outbox.js";
import { showUnsaved } from "./lib/unsaved.js";

const outbox = new Outbox(find("#connection").dataset.page, true);

function show() {
  const { moves, held } = outbox.read();
  showUnsaved({ moves: [], held: [...held, ...moves], cause: "refused", reason: "" }, false);
}

onPress("#held [data-action=drop]", () => {
  outbox.update((/** @type {object} */ state) => Object.assign(state, { moves: [], held: [] }));
  show();
});

show();
