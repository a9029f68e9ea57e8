// @ts-nocheck
// Takes moves from the game on the page, and puts a newer game in its place.
import htmx from "htmx";
import { announce, find, findAll, on } from "./dom.js";

// What the player has ticked or unfolded outlives a redraw.
htmx.registerExtension("keep-ticks", {
  htmx_before_morph_attr: (_, { attrName }) => !["checked", "open"].includes(attrName),
});

// intercept hands the posts of htmx forms to handler instead of sending them.
export function intercept(handler) {
  on("htmx:config:request", (event) => {
    const { request } = event.detail.ctx;
    event.preventDefault();
    handler(request.action, new URLSearchParams(request.body), request.submitter);
  });
}

// announceGame reads out what the last move has changed.
export function announceGame() {
  const news = findAll("#game [data-announce], #held:not([hidden]) p");
  announce(news.map(({ textContent }) => textContent).join(" "));
}

export const focusGame = () => find("[data-focus]")?.focus({ preventScroll: true });

// A game that someone else has changed never moves the focus.
export function draw(next, byOthers) {
  const game = find("#game");
  const stateBefore = game.dataset.state;
  const hadFocus = !byOthers && (game.contains(document.activeElement) || document.activeElement === document.body);
  find("[autofocus]", next)?.removeAttribute("autofocus");
  htmx.swap({ text: next.outerHTML, target: game, swap: "outerMorph", sourceElement: game });
  for (const field of findAll("[name=at]")) field.value = game.dataset.stamp;
  setAddress(game.dataset.path);
  const focused = document.activeElement;
  if (hadFocus && (game.dataset.state !== stateBefore || !game.contains(focused) || focused.disabled)) focusGame();
  document.dispatchEvent(new CustomEvent("game:drawn", { detail: { byOthers } }));
}

// A correction or a question has an address of its own, which a reload should not return to.
function setAddress(path) {
  if (!path) return;
  if (path !== location.pathname + location.search) history.replaceState(history.state, "", path);
  find("[name=next]").value = path;
}
