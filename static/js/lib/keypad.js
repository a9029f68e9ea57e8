// @ts-nocheck
// Builds the keypad for a box from the page's spare parts, without the server.
import { find, findAll, make } from "./dom.js";
import { rackAfter } from "./frames.js";

const parts = find("#spare-parts");
export const texts = parts.dataset;
export const part = (name) => find(`[data-part=${name}]`, parts).content.firstElementChild.cloneNode(true);

export const fill = (pattern, blanks) => pattern.replace(/{{\.(\w+)}}/g, (_, blank) => blanks[blank]);

export const boxOf = (digits) => ({ bowler: Number(digits[0]), frame: Number(digits[1]), ball: Number(digits[2]) });
export const digitsOf = ({ bowler, frame, ball }) => `${bowler}${frame}${ball}`;

// addressOf is the URL of the sheet in a mode: with the pin deck or not, and correcting a box or not.
export function addressOf({ deck, correcting }) {
  const query = new URLSearchParams({ ...(deck && { deck: 1 }), ...(correcting && { box: digitsOf(correcting) }) });
  return (correcting ? texts.correct : texts.sheet) + (query.toString() && `?${query}`);
}

// enableCounts offers the keys that are possible in a box.
export function enableCounts(keys, sheet, box) {
  const rack = rackAfter(sheet.rows[box.bowler].frames[box.frame].marks.slice(0, box.ball));
  for (const key of findAll("[name=pins]", keys)) {
    const possible = { X: rack.fresh, "/": !rack.fresh }[key.value] ?? !(key.value > rack.standing);
    key.disabled = !possible && !sheet.unknown;
  }
}

export function keypad(sheet, box, mode) {
  const keys = part(`deck-${mode.deck}`);
  const { name, frames } = sheet.rows[box.bowler];
  const blanks = { Name: name, Frame: box.frame + 1, Ball: texts.ballNames.split(",")[box.ball] };
  const prompt = mode.correcting ? texts.correctPrompt : texts.prompt;
  find(".prompt", keys).textContent = fill(prompt, blanks);
  const { marks, leaves } = frames[box.frame];
  enableCounts(keys, sheet, box);
  const candidates = leaves[box.ball - 1];
  for (const pin of findAll("[name=standing]", keys)) pin.disabled = candidates && !candidates.includes(pin.value);
  if (mode.correcting) turnToCorrection(keys, marks.length, mode);
  return keys;
}

function turnToCorrection(keys, balls, mode) {
  for (const form of findAll("#keys form", keys)) {
    form.action = texts.correct;
    form.setAttribute("hx-post", texts.correct);
    const box = { type: "hidden", name: "box", value: digitsOf(mode.correcting) };
    form.append(make("input", box));
  }
  const cancel = Object.assign(part("cancel"), { href: addressOf({ deck: mode.deck }) });
  find("#undo", keys).form.replaceWith(cancel);
  if (balls < 2) return;
  const choices = part("balls");
  for (const [ball, link] of findAll("a", choices).entries()) {
    link.href = addressOf({ ...mode, correcting: { ...mode.correcting, ball } });
    if (ball === mode.correcting.ball) link.setAttribute("aria-current", "true");
    if (ball >= balls) link.remove();
  }
  find(".prompt", keys).after(choices);
}
