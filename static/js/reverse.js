// The game in which the computer guesses.
import { find, on, onGameKey } from "./dom.js";
import { isSending, start } from "./queue.js";

let clicks = 0;
on("click", (event) => {
  clicks = event.detail;
});

start({
  // The second half of a double press would answer a guess that the player has not seen.
  ignores: ({ fields }) => fields.has("answer") && (isSending() || clicks > 1),
  refocuses: ({ button }) => button?.dataset.action === "restart",
  answered() {
    find(".scroll").scrollTo(0, 0);
    find(".stage").scrollIntoView({ block: "nearest" });
  },
});

onGameKey(({ key, repeat }) => {
  if (key === "Backspace" && !repeat) find("#undo")?.click();
});
