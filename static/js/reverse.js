// @ts-nocheck
// The game in which the computer guesses.
import { addWaitingGuess, showLatest } from "./lib/clues.js";
import { find, findAll, on, onGameKey, pressedAt } from "./lib/dom.js";
import { start, waitingMoves } from "./lib/queue.js";

const doublePressTime = 500;
let last = { at: -doublePressTime };

start({
  // Until the next guess shows, there is nothing to answer or take back.
  accept({ action }, fields) {
    const key = fields.get("answer") ?? action;
    const isSecondHalf = key === last.key && pressedAt - last.at < doublePressTime;
    if (waitingMoves().length > 0 || isSecondHalf) return false;
    last = { key, at: pressedAt };
    return true;
  },
  preview(game, [move]) {
    const question = find("[data-ask]", game);
    if (!move || move.action || !question) return;
    addWaitingGuess(game, question.dataset.ask, move.label);
    find("b", question).textContent = "…";
    for (const key of findAll("[name=answer]", game)) key.setAttribute("aria-disabled", "true");
  },
});

on("game:drawn", ({ detail }) => detail.byOthers || showLatest());

onGameKey(({ key, repeat }) => {
  if (key === "Backspace" && !repeat) find("#undo")?.click();
});
