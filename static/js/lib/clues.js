// @ts-nocheck
// The list of guesses, in both games of number baseball.
import { find, make } from "./dom.js";

// addWaitingGuess shows a guess that the server has not answered yet.
export function addWaitingGuess(game, guess, words) {
  const row = make("li", { className: "unsaved" });
  row.append(make("b", { textContent: guess }), make("span", { textContent: words }));
  find("#opening", game)?.remove();
  if (!find("#clues", game))
    (find("[data-own]", game) ?? find(".scroll > div", game))?.prepend(make("ol", { id: "clues", className: "clues" }));
  find("#clues", game)?.append(row);
}

export function showLatest() {
  find(".scroll").scrollTo(0, 0);
  find(".stage").scrollIntoView({ block: "nearest" });
}
