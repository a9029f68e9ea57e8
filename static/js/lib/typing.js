// @ts-nocheck
// Number baseball: the keypad and keyboard type into the guess field.
import htmx from "htmx";
import { showLatest } from "./clues.js";
import { find, findAll, on, onGameKey, onPress, pressedAt } from "./dom.js";

const doublePressTime = 700;
let lastGuessAt = -doublePressTime;

// What the player is typing outlives an answer.
htmx.registerExtension("keep-guess", {
  htmx_before_morph_attr: (element, { attrName }) =>
    element.id !== "guess" || !["value", "inputmode", "class"].includes(attrName),
});

export function type(text) {
  const guess = find("#guess");
  if (!guess) return;
  if (text !== undefined) guess.value = text;
  guess.inputMode = "none"; // The keypad stands in for the phone's keyboard.
  guess.classList.toggle("overlong", guess.value.length > guess.dataset.length || /[^ -~]/.test(guess.value));
}

// isSecondHalf recognises that of a double press, which meets a field that the first has emptied.
export function isSecondHalf(guess) {
  if (guess === "" && pressedAt - lastGuessAt < doublePressTime) return true;
  lastGuessAt = pressedAt;
  return false;
}

export function closeMemo() {
  for (const toggle of findAll("#memo-toggle")) toggle.checked = false;
}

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
