// Offers the sheet that was set aside because it changed while the player's moves waited.
import { modelOf, restoring } from "./both-sheets.js";
import { find, on, onPress } from "./dom.js";
import { focusGame } from "./game.js";
import { scoring } from "./local-scoring.js";
import { change, otherSheets, savedGame, waitingMoves } from "./queue.js";
import { say } from "./unsaved.js";

/** @typedef {import("./outbox.js").State} State */

function showOtherSheet() {
  const panel = find("#other-sheet");
  /** @type {import("../rules/bowling.js").Sheet | undefined} */
  const sheet = otherSheets()[0]?.card.sheet;
  if (!panel || !scoring) return;
  panel.hidden = !sheet;
  find("b", panel).textContent = sheet?.bowlers
    .map((b) => `${b.profile.name} ${scoring?.standing(sheet, b).total}`)
    .join(", ");
}

onPress("[data-action=open-other]", () => {
  const current = modelOf(savedGame());
  // Only a sheet that the server has seen can be set aside.
  if (waitingMoves().length > 0) return say();
  change((/** @type {State} */ state) => {
    const [other, ...rest] = state.others ?? [];
    if (other) Object.assign(state, { moves: [restoring(other)], others: current ? [...rest, current] : rest });
  });
  focusGame();
});

onPress("[data-action=drop-other]", () => {
  change((/** @type {State} */ state) => state.others?.shift());
  focusGame();
});

on("game:drawn", showOtherSheet);
