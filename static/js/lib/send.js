// Posts one move as htmx would, and says what became of it.
import { find, parse } from "./dom.js";

/**
 * @typedef {object} Answer
 * @property {"saved" | "changed" | "invalid" | "redirected" | "refused" | "lost"} outcome
 *   The first three come with a game. Changed means that the move was for an earlier state, and lost is worth another try.
 * @property {HTMLElement} [game]
 * @property {string} [path] Where it was redirected.
 * @property {string} [reason] Why it was refused.
 */

const longestTry = 10000;

/** @param {string} path @param {string} fields @returns {Promise<Answer>} */
export async function send(path, fields) {
  const request = { method: "POST", headers: { "HX-Request": "true" }, body: new URLSearchParams(fields) };
  try {
    const response = await fetch(path, { ...request, signal: AbortSignal.timeout?.(longestTry) });
    return judge(response, await response.text());
  } catch {
    return { outcome: "lost" };
  }
}

/** @param {Response} response @param {string} html @returns {Answer} */
function judge({ status, headers }, html) {
  const path = headers.get("Hx-Redirect");
  if (path) return { outcome: "redirected", path };
  if (headers.has("Hx-Retarget")) {
    const game = parse(html);
    // The move arrived on an earlier try, and only its answer was lost.
    const repeat = find("[data-repeat]", game);
    repeat?.remove();
    if (status === 200 || repeat) return { outcome: "saved", game };
    return { outcome: status === 409 ? "changed" : "invalid", game };
  }
  // A 500 would most likely come again. The statuses above it are those of a restart or an outage.
  if (status < 400 || status > 500 || status === 408 || status === 429) return { outcome: "lost" };
  const page = new DOMParser().parseFromString(html, "text/html");
  return { outcome: "refused", reason: find("[data-message], #notice", page)?.textContent ?? `HTTP ${status}` };
}
