// Shows a watcher the balls that were left unsaved when this phone lost the right to score.
import { find, onPress } from "./lib/dom.js";
import { Outbox } from "./lib/outbox.js";
import { showUnsaved } from "./lib/unsaved.js";

const outbox = new Outbox(find("#connection").dataset.page);

// Nothing of this phone's is to be sent here any more.
document.body.dataset.outbox = outbox.name;
outbox.update((state) => Object.assign(state, { moves: [], held: [...state.held, ...state.moves], unseen: false }));

function show() {
  const { held } = outbox.read();
  showUnsaved({ moves: [], held, cause: "refused", reason: "", failing: false });
}

onPress("#held [data-action=drop]", () => {
  outbox.update((state) => Object.assign(state, { held: [] }));
  show();
});

show();
