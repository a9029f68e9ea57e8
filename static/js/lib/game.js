// @ts-nocheck
// Turns the server's answers into the game on the page.
import htmx from "htmx";
import { find, findAll, make } from "./dom.js";

// What the player has ticked or unfolded outlives a redraw.
htmx.registerExtension("keep-ticks", {
  htmx_before_morph_attr: (_, { attrName }) => !["checked", "open"].includes(attrName),
});

export function parse(html) {
  return make("template", { innerHTML: html }).content.firstElementChild;
}

// complete fills in the parts that an answer left out from the game before it.
export function complete(answer, before) {
  for (const gap of findAll("[data-same]", answer)) {
    // A gap may stand for several elements in a row.
    const kept = [find(`#${gap.id}`, before)];
    while (kept.length < gap.dataset.same) kept.push(kept.at(-1).nextElementSibling);
    for (const element of kept) element.removeAttribute("data-announce");
    gap.replaceWith(...kept);
  }
  return answer;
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
