// Number baseball: the keypad and keyboard type into the guess field.
import htmx from "../third_party/htmx.js";
import { find, on, onGameKey, onPress } from "./dom.js";
import { isSending, start } from "./queue.js";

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

start({
  ignores: ({ fields }) =>
    fields.get("guess") === "" && (isSending() || performance.now() - lastGuessAt < doublePressTime),
  queued({ fields }) {
    if (!fields.has("guess")) return;
    lastGuessAt = performance.now();
    type("");
  },
  resending({ fields }) {
    if (find("#guess")?.value === fields.get("guess")) type("");
  },
  refocuses: ({ fields }) => !fields.has("digit"),
  answered({ fields, button }, status) {
    if (button?.dataset.action === "restart") type("");
    else if (status !== 200 && fields.has("guess") && find("#guess")?.value === "") type(fields.get("guess"));
    else type();
    find(".scroll").scrollTo(0, 0);
    find(".stage").scrollIntoView({ block: "nearest" });
  },
});

onPress(".keys button", ({ value }, event) => {
  if (value !== "erase" && find("#memo-toggle").checked) return;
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
