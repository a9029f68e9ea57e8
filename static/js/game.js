// Puts the server's answer to a move on the page.
import htmx from "../third_party/htmx.js";
import { announce, find, findAll } from "./dom.js";

// What the player has ticked outlives an answer.
htmx.registerExtension("keep-ticks", { htmx_before_morph_attr: (_, { attrName }) => attrName !== "checked" });

// saved is the game as the server last drew it, without what scripts have done to the page since.
let saved = find("#game").cloneNode(true);

export const stamp = () => saved.dataset.stamp;

// complete fills in the parts that an answer left out because they had not changed.
function complete(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const game = template.content.firstElementChild;
  for (const gap of findAll("[data-same]", game)) {
    const kept = find(`#${gap.id}`, saved);
    kept.removeAttribute("data-announce");
    gap.replaceWith(kept);
  }
  find("[autofocus]", game)?.removeAttribute("autofocus");
  return game;
}

// draw shows an answer. With refocus, the main control takes the focus even if another has it.
export async function draw(html, refocus) {
  const game = find("#game");
  const stateBefore = game.dataset.state;
  saved = complete(html);
  await htmx.swap({ text: saved.outerHTML, target: game, swap: "outerMorph", sourceElement: game });
  for (const field of findAll("[name=at]")) field.value = stamp();
  if (game.dataset.path) setAddress(game.dataset.path);
  const news = findAll("[data-announce]", game).map((element) => element.textContent);
  announce(news.join(" "));
  const focused = document.activeElement;
  if (refocus || game.dataset.state !== stateBefore || !game.contains(focused) || focused.disabled) focusGame();
}

export const focusGame = () => find("[data-focus]")?.focus({ preventScroll: true });

// A correction has an address of its own, which a reload should not return to.
function setAddress(path) {
  if (path !== location.pathname + location.search) history.replaceState(null, "", path);
  find("[name=next]").value = path;
}
