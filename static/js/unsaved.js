// The line that says how many moves wait, and the panel of those that need a decision.
import { announce, find } from "./dom.js";

// show writes texts into an element's parts, and reports whether that is news.
function show(element, shown, texts) {
  const before = element.hidden ? "" : element.textContent;
  element.hidden = !shown;
  for (const [part, text] of Object.entries(texts)) find(`[data-part=${part}]`, element).textContent = text ?? "";
  return shown && element.textContent !== before;
}

// showUnsaved takes the outbox's state, and why its moves wait, if they are overdue.
export function showUnsaved({ moves, held, cause, reason }, delay) {
  const [line, panel] = [find("#waiting"), find("#held")];
  if (show(line, moves.length > 0, { count: moves.length, delay: line.dataset[delay] }) && delay) {
    announce(line.textContent);
  }
  const labels = held.map((move) => move.label).join(", ");
  if (show(panel, held.length > 0, { cause: panel.dataset[cause], moves: labels, reason })) {
    announce(find("p", panel).textContent);
  }
}
