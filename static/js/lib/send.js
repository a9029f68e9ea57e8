// @ts-nocheck
// Posts one move with htmx, and says what became of it.
import htmx from "htmx";
import { find, on } from "./dom.js";
import { parse } from "./game.js";

// intercept hands the posts of htmx forms to handler instead of sending them.
export function intercept(handler) {
  on("htmx:config:request", (event) => {
    const { request, exchange } = event.detail.ctx;
    if (exchange) {
      request.body = exchange.fields;
      return;
    }
    event.preventDefault();
    handler(request.action, new URLSearchParams(request.body), request.submitter);
  });
}

on("htmx:after:request", (event) => {
  event.preventDefault();
  const { exchange, response, hx, text } = event.detail.ctx;
  Object.assign(exchange, { status: response.status, hx, text });
});

// send resolves to one of these outcomes:
//   saved, changed (the form was out of date) or invalid, each with the game that came back;
//   redirected, with a path; refused, with a reason; or lost, which is worth another try.
export async function send(path, fields) {
  const exchange = { fields: new URLSearchParams(fields), hx: {} };
  await htmx.ajax("POST", path, { source: "#main", exchange });
  const { status, hx, text } = exchange;
  if (hx.redirect) return { outcome: "redirected", path: hx.redirect };
  if (hx.retarget) return judge(status, parse(text));
  // A 500 would most likely come again. The statuses above it are those of a restart or an outage.
  if (!(status >= 400 && status <= 500) || status === 408 || status === 429) return { outcome: "lost" };
  const page = new DOMParser().parseFromString(text, "text/html");
  return { outcome: "refused", reason: find("[data-message]", page)?.textContent ?? `HTTP ${status}` };
}

function judge(status, game) {
  // The move arrived on an earlier try, and only its answer was lost.
  const repeat = find("[data-repeat]", game);
  repeat?.remove();
  if (status === 200 || repeat) return { outcome: "saved", game };
  return { outcome: status === 409 ? "changed" : "invalid", game };
}
