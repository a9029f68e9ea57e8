// Free play with no signal. The secret is made here, and only each game's result goes to the server.
import "./lib/awake.js";
import { on, onPress } from "./lib/dom.js";
import { announceGame, draw, focusGame, intercept } from "./lib/game.js";
import { board, nameOf } from "./lib/offline-board-view.js";
import { countOf, newID, Outbox } from "./lib/outbox.js";
import { probe } from "./lib/probe.js";
import { read, write } from "./lib/storage.js";
import { text } from "./lib/texts.js";
import { closeMemo, isSecondHalf, type } from "./lib/typing.js";
import { say, showWaiting } from "./lib/unsaved.js";
import { adopt, takeOver } from "./lib/waiting-form.js";
import * as rules from "./rules/baseball.js";

const path = "/baseball/offline";
// A run of results has to fit a form.
const longestRun = 500;
const sources = 2 ** 30;

const outbox = new Outbox(path);
const showResults = () => showWaiting(countOf(outbox.read().moves), outbox.read().failing);
const sender = adopt(outbox, showResults);

const below = (/** @type {number} */ count) => Math.floor(Math.random() * count);
const dealIn = (/** @type {string} */ variant) =>
  rules.deal({ length: Number(variant[0]), lowest: Number(variant.at(-3)) }, below);
const isUnderway = (/** @type {rules.Game} */ g) => g.guesses.length > 0 && rules.state(g) === "playing";

const stored = read("localStorage", "offline-game");
/** @type {rules.Game} */
let game = stored?.game ?? dealIn(stored?.variant ?? "3 of 1-9");

/** count adds a game to the run of results that waits. The server counts a run once, however it grows. @param {rules.Game} over */
function count(over) {
  outbox.update(({ moves }) => {
    const last = moves.at(-1);
    const run = last && countOf([last]) < longestRun ? moves.pop() : { fields: `source=${below(sources)}`, count: 0 };
    const result = new URLSearchParams({
      game: `${nameOf(over.variant)}:${rules.state(over) === "won" ? over.guesses.length : 0}`,
    });
    moves.push({
      id: newID(),
      path,
      fields: `${run?.fields}&${result}`,
      count: (run?.count ?? 0) + 1,
      leadsTo: "/baseball/stats",
    });
  });
  showResults();
  sender.sendAll();
}

/** @param {rules.Game} next @param {Parameters<typeof board>[1]} news */
function show(next, news = {}) {
  const isLeft = isUnderway(game) && next.guesses.length === 0;
  const hasEnded = rules.state(game) === "playing" && rules.state(next) !== "playing" && next.guesses.length > 0;
  if (isLeft || hasEnded) count(isLeft ? game : next);
  game = next;
  write("localStorage", "offline-game", { game, isUnderway: isUnderway(game) });
  draw(board(game, news));
  announceGame();
}

/** @param {string} variant */
function restart(variant) {
  closeMemo();
  show(dealIn(variant));
  type("");
  focusGame();
}

/** @param {string} typed */
function guess(typed) {
  if (isSecondHalf(typed)) return;
  show(rules.guess(game, typed), { guessed: true });
  type("");
  focusGame();
}

// Another tab may have gone on with the game.
function catchUp() {
  const theirs = read("localStorage", "offline-game")?.game;
  if (!theirs || JSON.stringify(theirs) === JSON.stringify(game)) return;
  game = theirs;
  draw(board(game, {}), true);
}

intercept((/** @type {string} */ action, /** @type {URLSearchParams} */ fields) => {
  const digit = Number(fields.get("digit"));
  catchUp();
  try {
    if (action.endsWith("/hint")) say(text("offline-game.no-hint"));
    else if (action.endsWith("/restart")) restart(nameOf(game.variant));
    else if (action.endsWith("/give-up")) show(rules.giveUp(game));
    else if (action.endsWith("/memo")) show(rules.note(game, digit, fields.get("mark") ?? ""), { noted: digit });
    else guess(fields.get("guess") ?? "");
  } catch (error) {
    if (!(error instanceof rules.Refusal)) throw error;
    show(game, { refusal: error.message });
  }
});

takeOver("form:has([name=digits])", (form, fields) => {
  catchUp();
  form.closest("details")?.removeAttribute("open");
  restart(`${fields.get("digits")} of ${fields.get("range")}`);
  return true;
});

// With no signal, that link would only open this page again.
onPress("[data-action=online-game]", async (/** @type {HTMLAnchorElement} */ link, /** @type {Event} */ event) => {
  event.preventDefault();
  if (await probe(link.href)) location.assign(link.href);
  else say();
});

addEventListener("storage", catchUp);
on("visibilitychange", catchUp);
if (location.pathname !== path) say(text("offline-game.instead"));
show(game);
showResults();
sender.sendSoon();
