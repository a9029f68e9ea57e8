// Bowling: the keypad, the pin deck, the keyboard, and taps on the sheet.
import { find, findAll, onGameKey, onPress } from "./dom.js";
import { enqueue, isSending, start } from "./queue.js";

const doublePressTime = 700;
let lastDeckEntryAt = -doublePressTime;

start({
  // The second half of a double press meets a deck that the first has cleared.
  ignores: ({ fields }) =>
    fields.has("entry") &&
    !fields.has("standing") &&
    (isSending() || performance.now() - lastDeckEntryAt < doublePressTime),
  queued(move) {
    if (move.fields.has("entry")) lastDeckEntryAt = performance.now();
    // A key pressed while a correction is on its way is the next ball.
    if (move.fields.has("box") && isSending()) move.path = find("#game").dataset.ball;
    find("#deck")?.reset();
  },
  sending() {
    // The next ball may meet other pins than those on show.
    for (const key of findAll("#keypad :disabled")) key.disabled = false;
  },
  refocuses: ({ button }) => button?.dataset.action === "restart",
  answered: showBowler,
});

function showBowler() {
  const up = find("[data-up]");
  up?.style.setProperty("--dock", `${find("#dock").offsetHeight + 8}px`);
  up?.scrollIntoView({ block: "nearest" });
}

function pressPins(key) {
  const form = find("#counts");
  const fields = new FormData(form);
  fields.set("pins", key === "0" ? "-" : key.toUpperCase());
  enqueue({ path: form.getAttribute("action"), fields });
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

// A frame is one touch target. The box under the finger picks the ball.
onPress("a[href] [data-box]", (box) => {
  const link = box.closest("a");
  const url = new URL(link.href);
  url.searchParams.set("box", box.dataset.box);
  link.href = url;
});

addEventListener("load", showBowler);
