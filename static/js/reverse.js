// @ts-nocheck
// The game in which the computer guesses.
import { addWaitingGuess, showLatest } from "./lib/clues.js";
import { find, findAll, on, onGameKey, pressedAt } from "./lib/dom.js";
import { start, waitingMoves } from "./lib/queue.js";

const doublePressTime = 450;
let lastAnswer = { at: -doublePressTime };

start({
  // Until the next guess shows, there is nothing to answer or take back.
  accept(_, fields) {
    const answer = fields.get("answer");
    const isSecondHalf = answer && answer === lastAnswer.answer && pressedAt - lastAnswer.at < doublePressTime;
    if (waitingMoves().length > 0 || isSecondHalf) return false;
    lastAnswer = { answer, at: pressedAt };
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
