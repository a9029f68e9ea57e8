// @ts-nocheck
// Brings others' moves in a room onto the page.
import "./clock.js";
import { find, on, parse } from "./dom.js";
import { tellNews } from "./news.js";
import { listen } from "./stream.js";

// The newest whole game that is not on the page yet, and the newest part of one: a race's progress.
let whole;
let part;
let fetching = false;
let fetchAgain = false;

async function refresh(receive) {
  fetchAgain = fetching;
  if (fetching) return;
  fetching = true;
  try {
    const request = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout?.(10000) };
    const answer = await fetch(find("#connection").dataset.page, request);
    if (answer.status === 404) location.reload();
    else if (answer.ok && answer.headers.has("Hx-Retarget")) receive(await answer.text());
  } catch {
    // The stream says when there is no signal, and asks again once there is.
  }
  fetching = false;
  if (fetchAgain) refresh(receive);
}

// A message about the player's own move stays until the game moves on for them.
function keepNotice(game, next) {
  const notice = find("#notice[data-error]", game);
  const same = ["stamp", "state"].every((name) => game.dataset[name] === next.dataset[name]);
  const home = notice && same && find(`#${notice.parentElement.id}`, next);
  if (home && !find("#notice", next))
    home.insertBefore(notice, home.children[[...notice.parentElement.children].indexOf(notice)] ?? null);
}

// follow takes three callbacks: current() is a copy of the game as the server drew it, show(game)
// puts a newer one on the page, and busy() says that the player's moves are on their way.
export function follow({ current, show, busy }) {
  // merge puts a part in a game, and reports whether that changed it. Another step means that the rest is out of date.
  function merge(part, game) {
    const old = find(`#${part.id}`, game);
    const inStep = part.dataset.step === (old ?? game).dataset.step;
    if (!inStep || find("[data-follows][open]")) refresh(receive);
    if (!inStep || !old || old.innerHTML === part.innerHTML) return false;
    old.replaceWith(part);
    return true;
  }

  function catchUp() {
    if (!(whole || part) || busy()) return;
    const game = current();
    const next = whole && Number(whole.dataset.revision) >= Number(game.dataset.revision) ? whole : current();
    const changed = (part && merge(part, next)) || next === whole;
    whole = part = undefined;
    if (!changed) return;
    tellNews(game, next);
    keepNotice(game, next);
    show(next);
  }

  function receive(html) {
    const element = parse(html);
    // Another role has another page.
    if (element.dataset.role !== find("#game").dataset.role) return location.reload();
    if (element.id === "game") whole = element;
    else part = element;
    catchUp();
  }

  on("game:drawn", () => queueMicrotask(catchUp));
  on("toggle", ({ target }) => target.matches("[data-follows][open]") && refresh(receive), { capture: true });
  listen(receive, () => refresh(receive));
}
