// @ts-nocheck
// Number baseball: the keypad and keyboard type into the guess field.
import htmx from "htmx";
import { addWaitingGuess, showLatest } from "./lib/clues.js";
import { find, findAll, on, onGameKey, onPress, pressedAt } from "./lib/dom.js";
import { focusGame } from "./lib/game.js";
import { start, waitingMoves } from "./lib/queue.js";

const doublePressTime = 700;
let lastGuessAt = -doublePressTime;

// What the player is typing outlives an answer.
htmx.registerExtension("keep-guess", {
  htmx_before_morph_attr: (element, { attrName }) =>
    element.id !== "guess" || !["value", "inputmode", "class"].includes(attrName),
});

function type(text) {
  const guess = find("#guess");
  if (!guess) return;
  if (text !== undefined) guess.value = text;
  guess.inputMode = "none"; // The keypad stands in for the phone's keyboard.
  guess.classList.toggle("overlong", guess.value.length > guess.dataset.length || /[^ -~]/.test(guess.value));
}

function accept(move, fields) {
  if (move.action === "restart") for (const toggle of findAll("#memo-toggle")) toggle.checked = false;
  const guess = fields.get("guess") ?? fields.get("secret");
  if (guess === null) return fields.has("digit") || waitingMoves().at(-1)?.path !== move.path;
  // The second half of a double press meets a field that the first has emptied.
  if (guess === "" && (waitingMoves().length > 0 || pressedAt - lastGuessAt < doublePressTime)) return false;
  lastGuessAt = pressedAt;
  Object.assign(move, { action: "guess", label: guess, isSecret: fields.has("secret") });
  type("");
  return true;
}

start({
  accept,
  preview(game, moves) {
    for (const { action, label, isSecret } of moves)
      if (action === "guess" && !isSecret) addWaitingGuess(game, label, "…");
  },
  answered({ action, label }, outcome) {
    if (action === "restart") type("");
    else if (action === "guess" && outcome === "invalid" && find("#guess")?.value === "") type(label);
    if (action) focusGame();
  },
});

on("game:drawn", ({ detail }) => {
  type();
  if (!detail.byOthers) showLatest();
});

onPress(".keys button", ({ value }, event) => {
  if (value !== "erase" && find(":not([hidden]) > #memo-toggle")?.checked) return;
  event.preventDefault();
  const guess = find("#guess");
  if (value === "erase") type(guess.value.slice(0, -1));
  else if (guess.value.length < guess.dataset.length) type(guess.value + value);
  if (event.detail > 0) guess.focus({ preventScroll: true });
});

onGameKey(({ key, target }) => {
  if (/^(\d|Backspace)$/.test(key) || (key === "Enter" && target === document.body)) find("#guess")?.focus();
});

on("input", () => type());
type();
