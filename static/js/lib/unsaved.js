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

// showWaiting takes how many moves wait, and whether sending them has failed.
export function showWaiting(count, failing) {
  const line = find("#waiting");
  const wasFailing = !line.hidden && find("[data-part=delay]", line).textContent !== "";
  show(line, count > 0, { count, delay: failing ? line.dataset.failing : "" });
  if (count > 0 && failing && !wasFailing) announce(line.textContent);
}

// showUnsaved takes an outbox's state.
export function showUnsaved({ moves, held, cause, reason, failing }) {
  const [panel, mostLabels] = [find("#held"), 24];
  showWaiting(moves.length, failing);
  find("[data-action=drop-first]", panel)?.toggleAttribute("hidden", held.length < 2);
  const labels =
    held
      .slice(0, mostLabels)
      .map((move) => move.label)
      .join(", ") + (held.length > mostLabels ? ` … (${held.length})` : "");
  if (show(panel, held.length > 0, { cause: panel.dataset[cause], moves: labels, reason })) {
    announce(find("p", panel).textContent);
  }
}

let hiding;

// say shows for a few seconds why a tap did nothing: by default, that it needs a signal.
export function say(text = find("#brief").dataset.needsSignal) {
  const brief = Object.assign(find("#brief"), { textContent: text, hidden: false });
  announce(text);
  clearTimeout(hiding);
  hiding = setTimeout(() => Object.assign(brief, { hidden: true }), 4000);
}
