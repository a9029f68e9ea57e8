// Draws an offline game of number baseball from its model, as templates/baseballview does on the server.
import { judge, state } from "../rules/baseball.js";
import { element, find, findAll, part } from "./dom.js";
import { text } from "./texts.js";

/** @typedef {import("../rules/baseball.js").Game} Game */

/** nameOf spells a variant as the server does. @param {import("../rules/baseball.js").Variant} variant */
export const nameOf = ({ length, lowest }) => `${length} of ${lowest}-9`;

/** @param {Game} game @param {string} guess @param {number} index @param {boolean} isNews */
function clue({ secret }, guess, index, isNews) {
  const { strikes, balls } = judge(secret, guess);
  const words = [balls && text(`balls.${balls}`), strikes && text(`strikes.${strikes}`)].filter(Boolean).join(" ");
  const counts = [element("i", { "data-b": balls }), element("i", { "data-s": strikes })];
  return element(
    "li",
    {
      id: `clue-${index + 1}`,
      "data-guess": guess,
      "data-strikes": strikes,
      "data-balls": balls,
      "data-announce": isNews,
    },
    element("b", {}, guess),
    element("span", {}, ` ${words || text("verdict.nothing")}`),
    element("span", { class: "counts", "aria-hidden": "true" }, counts),
  );
}

/** @param {Game} game */
function ending(game) {
  const [panel, won] = [part("ending"), state(game) === "won"];
  find("strong", panel).textContent = text(`outcome.${state(game)}`, { Count: game.guesses.length });
  find("b", panel).textContent = find("b", panel).dataset.secret = game.secret;
  find(".finale", panel).classList.toggle("win", won);
  find("span", panel).classList.toggle("sr", won);
  if (!won) find(".cheer", panel).remove();
  return panel;
}

/** @param {Game} game @param {{ guessed?: boolean, noted?: number, refusal?: string }} news What the last press did. */
export function board(game, { guessed, noted, refusal }) {
  const { guesses, memo, variant } = game;
  const [root, isOver] = [part(nameOf(variant)), state(game) !== "playing"];
  root.dataset.state = state(game);
  const clues = guesses.map((guess, i) => clue(game, guess, i, Boolean(guessed) && i === guesses.length - 1));
  if (clues.length > 0 || isOver)
    find("#opening", root).replaceWith(element("ol", { id: "clues", class: "clues" }, clues));
  for (const key of findAll("[name=digit]", root)) {
    if (memo[key.value])
      key.append(element("small", { "data-mark": memo[key.value] }, text(`mark.${memo[key.value]}`)));
  }
  const display = find(".display", root);
  if (noted !== undefined)
    display.append(
      element(
        "p",
        { class: "sr", "data-announce": true },
        `${noted}: ${text(memo[noted] ? `mark.${memo[noted]}` : "memo.cleared")}`,
      ),
    );
  if (refusal) {
    const attributes = { id: "notice", class: "notice refusal", "data-error": refusal, "data-announce": true };
    display.append(element("p", attributes, text(`error.${refusal}`, { Digits: variant.length })));
    find("#guess", root).setAttribute("aria-invalid", "true");
  }
  if (isOver) {
    find("#tools .row", root).remove();
    find("#controls", root).replaceWith(ending(game));
  } else if (guesses.length > 0) {
    for (const controls of findAll("#tools .row, [data-action=variant]", root))
      controls.before(element("p", { class: "fine", "data-warning": "loss" }, text("baseball.loss")));
  }
  return root;
}
