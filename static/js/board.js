// @ts-nocheck
// Number baseball against the server, which alone knows the secret.
import { addWaitingGuess } from "./lib/clues.js";
import { hasCopies } from "./lib/copies.js";
import { find, part } from "./lib/dom.js";
import { focusGame } from "./lib/game.js";
import { isFailing, redraw, savedGame, start, waitingMoves } from "./lib/queue.js";
import { read, write } from "./lib/storage.js";
import { closeMemo, isSecondHalf, type } from "./lib/typing.js";

// A room has its own line for a lost signal.
const offers = find("[data-part=no-signal]");
let hasLostSignal = false;

function accept(move, fields) {
  if (move.action === "restart") closeMemo();
  if (move.action === "hint") move.excuse = offers.dataset.noHint;
  const guess = fields.get("guess") ?? fields.get("secret");
  if (guess === null) return fields.has("digit") || waitingMoves().at(-1)?.path !== move.path;
  if (isSecondHalf(guess) || (guess === "" && waitingMoves().length > 0)) return false;
  Object.assign(move, { action: "guess", label: guess, isSecret: fields.has("secret") });
  type("");
  return true;
}

function offerOfflineGame(game, moves) {
  if (offers && (hasLostSignal || isFailing())) {
    const offer = find(".display", game).appendChild(part("no-signal"));
    find("[data-kept]", offer).hidden = !moves.some(({ action }) => action === "guess");
    find("a", offer).hidden = !hasCopies();
  } else if (isFreePlay && read("localStorage", "offline-game")?.isUnderway) {
    find("#tools, #afterwards", game).prepend(part("unfinished"));
  }
}

function noteSignal(isLost) {
  if (hasLostSignal === isLost) return;
  hasLostSignal = isLost;
  redraw(true);
}

const isFreePlay = Boolean(find("[data-part=unfinished]"));

// An offline game begins in the variant that was last played.
function noteVariant() {
  if (isFreePlay && !read("localStorage", "offline-game")?.isUnderway)
    write("localStorage", "offline-game", { variant: savedGame().dataset.variant });
}

start({
  accept,
  preview(game, moves) {
    for (const { action, label, isSecret } of moves)
      if (action === "guess" && !isSecret) addWaitingGuess(game, label, "…");
    offerOfflineGame(game, moves);
  },
  answered({ action, label }, outcome) {
    noteSignal(outcome === "lost");
    if (outcome === "lost") return;
    if (action === "restart") type("");
    else if (action === "guess" && outcome === "invalid" && find("#guess")?.value === "") type(label);
    if (action) focusGame();
  },
});

noteVariant();
if (waitingMoves().length === 0) offerOfflineGame(document, []);
addEventListener("offline", () => noteSignal(true));
addEventListener("online", () => noteSignal(false));
