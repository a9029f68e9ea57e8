// The forms that start the player's own sheet, change its bowlers and restart it. With a service worker to
// show the sheet afterwards, they are moves like any ball, and can wait for a signal.
import { modelOf } from "./lib/both-sheets.js";
import { copyOf, hasCopies, isCopy } from "./lib/copies.js";
import { find, parse } from "./lib/dom.js";
import { fillRestart, fillRoster, fillSetup, showRefusal, useFullNames } from "./lib/form-copies.js";
import "./lib/kept-pages.js";
import { newID, Outbox, ownSheet } from "./lib/outbox.js";
import { cardAfter, today, tryMove } from "./lib/sheet-moves.js";
import { readRoster, readSetup, Slip } from "./lib/typed-sheet.js";
import { adopt, submitPlainly, takeOver } from "./lib/waiting-form.js";

/**
 * @typedef {import("./rules/bowling.js").Card} Card
 * @typedef {import("./lib/outbox.js").Move} Move
 */

const outbox = new Outbox(ownSheet);
const kind = find("[data-sheet-form]").dataset.sheetForm;
const savedGame = () => parse(outbox.read().html ?? "") ?? undefined;
const currentCard = () => cardAfter(savedGame(), outbox.read().moves);
let isSending = false;
// A refused name does not take back the consent to discard a game.
let hasConfirmed = false;

/** A form that the server drew is for the stored sheet if it has its stamp, or moves wait. */
const isForStoredSheet = () =>
  isCopy || outbox.read().moves.length > 0 || find("[name=at]").value === (savedGame()?.dataset.stamp ?? "");

/** @param {URLSearchParams} typed @param {Card | undefined} card @returns {import("./lib/typed-sheet.js").Reading} */
function readForm(typed, card) {
  if (kind === "setup" || !card) return readSetup(typed);
  if (kind === "restart") return { rule: { kind: typed.has("end") ? "end" : "restart" }, fields: typed };
  const { basis, percent } = find(".roster").dataset;
  const reading = readRoster(typed, card.sheet, { basis: Number(basis), percent: Number(percent) });
  const after = tryMove(card, { fields: "", rule: reading.rule });
  if (typeof after === "string") throw new Slip(after, "");
  return reading;
}

/**
 * send leaves the page once the move is saved, or has to wait. If the server refuses it, the form is posted for its own answer.
 * @param {Move} move @param {() => void} postPlainly
 */
function send(move, postPlainly) {
  const next = move.rule?.kind === "move-up" ? location.pathname : ownSheet;
  const isMine = (/** @type {Move} */ { id }) => id === move.id;
  function follow() {
    const { moves, held, failing } = outbox.read();
    if (!isSending || (moves.some(isMine) && !failing)) return;
    isSending = false;
    if (isCopy || held.length !== 1 || !isMine(held[0])) return location.assign(failing ? copyOf(next) : next);
    outbox.update((state) => state.held.pop());
    postPlainly();
  }
  isSending = true;
  outbox.update((state) => state.moves.push(move));
  adopt(outbox, follow).sendAll();
  follow();
}

takeOver("[data-sheet-form]", (form, typed, button) => {
  const card = currentCard();
  if (isSending) return true;
  if (!hasCopies() || !isForStoredSheet() || typed.has("line") || !(card || kind === "setup")) return false;
  hasConfirmed ||= typed.has("confirm") || Boolean(button?.formAction.includes("confirm="));
  if (hasConfirmed && kind === "setup") typed.set("confirm", "yes");
  if (isCopy && button?.name === "names") useFullNames(form);
  try {
    const { rule, fields } = readForm(typed, card);
    fields.set("on", today());
    const label = button?.textContent?.trim() || find("h1").textContent;
    send({ id: newID(), path: form.getAttribute("action") ?? "", fields: fields.toString(), label, rule }, () =>
      submitPlainly(form, button),
    );
    return true;
  } catch (error) {
    if (!(error instanceof Slip)) throw error;
    if (isCopy) showRefusal(form, error.message, error.field);
    return isCopy;
  }
});

// They are those of the last set-up that waits, or else of the stored sheet.
function fillDetails() {
  const waiting = outbox
    .read()
    .moves.filter(({ path }) => path === `${ownSheet}/new`)
    .at(-1);
  const stored = modelOf(savedGame())?.details ?? [];
  for (const [name, place] of Object.entries({ league: 0, centre: 1, ball: 3 })) {
    find(`#${name}`).value = (waiting ? new URLSearchParams(waiting.fields).get(name) : stored[place]) ?? "";
    find("#details").open ||= find(`#${name}`).value !== "";
  }
}

function fillCopy() {
  const sheet = currentCard()?.sheet;
  if (kind === "setup") fillDetails();
  if (kind === "setup") return sheet && fillSetup(sheet);
  if (!sheet) return location.replace(ownSheet);
  (kind === "roster" ? fillRoster : fillRestart)(sheet);
}

if (isCopy) fillCopy();
else if (outbox.read().moves.length > 0 && hasCopies())
  location.replace(copyOf(location.href)); // The server has yet to hear of them.
else if (find("[name=at]").value === "")
  outbox.update((state) => state.moves.length > 0 || Object.assign(state, { html: undefined }));

// Back would bring a copy back as it was, for a sheet that has changed since.
addEventListener("pageshow", ({ persisted }) => persisted && isCopy && location.reload());
