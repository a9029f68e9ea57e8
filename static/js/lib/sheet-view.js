// Draws the game of bowling from its model, whenever the server's own drawing is not the one to show.
import * as rules from "../rules/bowling.js";
import { modelOf } from "./both-sheets.js";
import { element, part } from "./dom.js";
import { keypad } from "./keypad.js";
import { monitor, result, seriesResult, seriesTable } from "./monitor.js";
import { ownSheet } from "./outbox.js";
import { addressOf, modeOf, paths } from "./sheet-address.js";
import { cardAfter, today } from "./sheet-moves.js";
import { text } from "./texts.js";

/**
 * drawSheet puts waiting moves, and the keypad that the player has chosen, on a copy of the saved game.
 * @param {HTMLElement} game @param {import("./outbox.js").Move[]} moves @param {import("./sheet-address.js").Mode} chosen
 */
export function drawSheet(game, moves, chosen) {
  const card = cardAfter(game, moves);
  if (!card) return;
  const { sheet } = card;
  const mode = {
    ...chosen,
    correcting: chosen.correcting && rules.isFilled(sheet, chosen.correcting) ? chosen.correcting : undefined,
  };
  const [up, drawnAs] = [rules.up(sheet), modeOf(game.dataset.path ?? "")];
  const current = mode.correcting ?? up;
  const hasKeypad = addressOf({ ...drawnAs, deck: current ? drawnAs.deck : mode.deck }) === addressOf(mode);
  game.dataset.path = addressOf(mode);
  if (moves.length === 0 && hasKeypad && game.dataset.language === document.documentElement.lang) return;

  const model = modelOf(game);
  const saved = model && rules.gameNumber(model.card.sheet) === rules.gameNumber(sheet) ? model.card.sheet : undefined;
  const correction = (/** @type {rules.Box} */ correcting) => addressOf({ deck: mode.deck, correcting });
  const kept = (/** @type {string} */ id) => game.querySelector(id) ?? undefined;
  const controls = current ? keypad(sheet, current, mode) : ending(sheet, moves.length > 0 ? "waits" : model?.filing);
  const dock = element(
    "div",
    { id: "dock", class: "dock" },
    kept("#notice"),
    call(sheet, moves.at(-1)),
    !mode.correcting && endOffer(sheet),
    controls,
  );
  const tools = part("tools");
  if (!up) tools.querySelector("[data-action=restart]").remove();
  const series =
    rules.gameNumber(sheet) > 1 &&
    seriesTable(sheet, card.date || today(), "correctsEarlier" in paths && paths.earlier);
  const parts = [
    kept("#terms"),
    monitor({ sheet, saved, current, correction }),
    dock,
    !mode.correcting && tools,
    moves.length === 0 && kept("#news"),
  ];
  game.replaceChildren(...parts.filter(Boolean), element("div", { id: "results", class: "stack" }, series));
  game.dataset.state = up ? "playing" : "finished";
}

/** call tells a screen reader of the last ball entered. @param {rules.Sheet} sheet @param {import("./outbox.js").Move} [move] */
function call(sheet, move) {
  const box = move?.place?.box;
  if (!box || !rules.isFilled(sheet, box)) return;
  const [bowler, mark] = [sheet.bowlers[box.bowler], rules.marks(rules.frameAt(sheet, box))[box.ball]];
  const words = `${bowler.profile.name}: ${text(`call.${mark}`)}. ${text("sheet.total")} ${rules.standing(sheet, bowler).total}.`;
  return element("p", { id: "call", class: "sr", "data-announce": true }, words);
}

/** endOffer stays while only skipped bowlers have yet to finish. @param {rules.Sheet} sheet */
function endOffer(sheet) {
  const awaited = rules.awaited(sheet);
  if (awaited.length === 0 || awaited.some(({ presence }) => presence !== "skipped")) return;
  const attributes = {
    id: "end",
    class: "button",
    href: paths.restart,
    "data-action": "end-without",
    "data-has-copy": paths.sheet === ownSheet,
  };
  return element("a", attributes, text("end.offer", { Names: awaited.map(({ profile }) => profile.name) }));
}

/** @param {rules.Sheet} sheet @param {string} [filing] */
function ending(sheet, filing) {
  const [series, code] = [seriesResult(sheet), filing === "waits" || filing === "filed" ? filing : "not-filed"];
  return element(
    "div",
    { id: "ending", class: "ending", role: "group", "aria-label": text("site.next"), tabindex: -1, "data-focus": true },
    element("p", { "data-result": true, "data-announce": true }, element("strong", {}, result(sheet))),
    series !== "" && element("p", { "data-series-result": true, "data-announce": true }, series),
    paths.sheet === ownSheet
      ? element("p", { class: "fine", "data-filing": code }, text(`filing.${code}`))
      : element("p", { class: "fine" }, text("live.not-filed")),
    part("after-game"),
  );
}
