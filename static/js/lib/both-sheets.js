// Keeps both sheets when the player's own changed on the server while moves waited.
import { parse } from "./dom.js";
import { newID } from "./outbox.js";

/**
 * @typedef {import("../rules/bowling.js").Card} Card
 * @typedef {{ version: number, card: Card, filing: string, text?: string, details?: string[] }} Model Only the player's own sheet has a text.
 */

/** modelOf is undefined without a sheet, and for one that an earlier release drew. @param {HTMLElement | undefined} game @returns {Model | undefined} */
export function modelOf(game) {
  const model = JSON.parse(game?.dataset.model ?? "null");
  return model?.version === 1 ? model : undefined;
}

/** restoring is the move that makes a kept sheet the player's own. @param {Model} model @returns {import("./outbox.js").Move} */
export const restoring = ({ card, text }) => ({
  id: newID(),
  path: "/bowling/restore",
  fields: `sheet=${text}`,
  label: card.sheet.bowlers.map(({ profile }) => profile.name).join(" · "),
  rule: { kind: "replace", card },
});

/**
 * keepBoth sets the server's sheet aside, and has the waiting moves made on the one that they were entered on.
 * It reports whether the answer called for that.
 * @param {import("./outbox.js").State} state @param {import("./send.js").Answer} answer
 */
export function keepBoth(state, { outcome, game, path }) {
  const [first] = state.moves;
  const [ours, theirs] = [modelOf(state.html && parse(state.html)), modelOf(game)];
  const startsAfresh = first.rule?.kind === "replace";
  const conflicts = outcome === "changed" || path?.includes("lost=1");
  if (!conflicts || !state.waited || !(startsAfresh || ours?.text)) return false;
  if (theirs?.card.sheet.bowlers.some(({ frames, earlier }) => frames[0].length + earlier.length > 0))
    state.others = [...(state.others ?? []), theirs];
  first.sent = undefined;
  if (startsAfresh) first.fields += "&confirm=yes";
  else if (ours) state.moves.unshift(restoring(ours));
  Object.assign(state, { html: game?.outerHTML, waited: false });
  return true;
}
