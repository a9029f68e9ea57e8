// @ts-nocheck
// The line that says how many moves wait, and the panel of those that need a decision.
import { announce, find } from "./dom.js";

// show writes texts into an element's parts, and reports whether that is news.
function show(element, shown, texts) {
  const before = element.hidden ? "" : element.textContent;
  element.hidden = !shown;
  for (const [part, text] of Object.entries(texts)) find(`[data-part=${part}]`, element).textContent = text ?? "";
  return shown && element.textContent !== before;
}

// showUnsaved takes the outbox's state, and whether sending has failed.
export function showUnsaved({ moves, held, cause, reason }, failing) {
  const [line, panel] = [find("#waiting"), find("#held")];
  if (show(line, moves.length > 0, { count: moves.length, delay: failing ? line.dataset.failing : "" }) && failing) {
    announce(line.textContent);
  }
  find("[data-action=drop-first]", panel)?.toggleAttribute("hidden", held.length < 2);
  const labels = held.map((move) => move.label).join(", ");
  if (show(panel, held.length > 0, { cause: panel.dataset[cause], moves: labels, reason })) {
    announce(find("p", panel).textContent);
  }
}

let hiding;

// say shows for a few seconds why a tap did nothing.
export function say(text) {
  const brief = Object.assign(find("#brief"), { textContent: text, hidden: false });
  announce(text);
  clearTimeout(hiding);
  hiding = setTimeout(() => Object.assign(brief, { hidden: true }), 4000);
}
