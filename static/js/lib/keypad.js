// @ts-nocheck
// Builds the keypad for a box from the page's spare parts, without the server.
import { frameAt, hasGap, marks, rackAt } from "../rules/bowling.js";
import { element, find, findAll, part } from "./dom.js";
import { addressOf, paths } from "./sheet-address.js";
import { digitsOf } from "./sheet-moves.js";
import { text } from "./texts.js";

const ballName = (ball) => text(`bowling.ball.${ball + 1}`);

export function keypad(sheet, box, mode) {
  const keys = part(`deck-${mode.deck}`);
  const correction = marks(frameAt(sheet, box))[box.ball + 1] === "/" ? "correct-spare" : "correct";
  const prompt = mode.correcting ? correction : hasGap(sheet) ? "missing" : "up";
  const blanks = { Name: sheet.bowlers[box.bowler].profile.name, Frame: box.frame + 1, Ball: ballName(box.ball) };
  find(".prompt", keys).textContent = text(`prompt.${prompt}`, blanks);
  const { standing, fresh, candidates } = rackAt(frameAt(sheet, box), box.ball);
  for (const key of findAll("[name=pins]", keys))
    key.disabled = { X: !fresh, "/": fresh }[key.value] ?? key.value > standing;
  for (const pin of findAll("[name=standing]", keys)) pin.disabled = !candidates.includes(Number(pin.value));
  if (standing < candidates.length) find(".beside p", keys)?.append(" ", text("deck.at-most", { Count: standing }));
  if (mode.correcting) turnToCorrection(keys, frameAt(sheet, box), mode);
  return keys;
}

function turnToCorrection(keys, frame, { deck, correcting }) {
  for (const form of findAll("#keys form", keys)) {
    form.action = paths.correct;
    form.setAttribute("hx-post", paths.correct);
    form.append(element("input", { type: "hidden", name: "box", value: digitsOf(correcting) }));
  }
  const cancel = element(
    "a",
    { class: "button", href: addressOf({ deck }), "data-action": "cancel" },
    text("site.cancel"),
  );
  find("#undo", keys).form.replaceWith(cancel);
  if (frame.length < 2) return;
  const choices = frame.map((_, ball) => {
    const href = addressOf({ deck, correcting: { ...correcting, ball } });
    return element("a", { href, "aria-current": ball === correcting.ball && "true" }, ballName(ball));
  });
  find(".prompt", keys).after(element("nav", { class: "balls", "aria-label": text("bowling.which-ball") }, choices));
}
