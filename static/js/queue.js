// Sends moves one at a time, each with the stamp of the answer before, so that none is lost or doubled.
import htmx from "../third_party/htmx.js";
import { announce, find, on, onPress } from "./dom.js";
import { draw, focusGame, stamp } from "./game.js";

const queue = [];
let sending = false;
let game;

export const isSending = () => sending;

// start takes what a game adds to the queue's work. Each hook is optional, and is given the move.
//   ignores: whether the move is the second half of a double press.
//   queued, sending, resending: called as it joins the queue, as it leaves, and before it is sent again.
//   refocuses: whether its answer moves the focus to the main control.
//   answered: called last, with the status, which is 0 if no game came back.
export function start(hooks) {
  game = hooks;
}

// htmx drops a waiting request when its form is swapped, and would send an
// outdated stamp with it. So each form's request goes through the queue.
on("htmx:config:request", (event) => {
  const { request, move } = event.detail.ctx;
  if (move) {
    request.body = move.fields;
    return;
  }
  event.preventDefault();
  const pressed = { path: request.action, fields: request.body, button: request.submitter };
  if (!game.ignores?.(pressed)) enqueue(pressed);
});

// While a move is unsaved, repeating it sends it again and any other has to wait.
export function enqueue(move) {
  move.fields.delete("at");
  move.name = move.path + new URLSearchParams(move.fields);
  if (find("#unsaved").hidden) {
    queue.push(move);
  } else if (move.name !== queue[0].name) {
    find("[data-action=resend]").focus();
    return;
  }
  game.queued?.(move);
  drain();
}

async function drain() {
  if (sending) return;
  sending = true;
  find("#unsaved").hidden = true;
  while (queue.length > 0) {
    const move = queue[0];
    game.sending?.(move);
    const { status, html, redirect } = await send(move);
    if (redirect) {
      queue.length = 0;
      location.assign(redirect);
      break;
    }
    if (html) await draw(html, game.refocuses?.(move));
    game.answered?.(move, status);
    if (!html) {
      find("#unsaved").hidden = false;
      announce(find("#unsaved p").textContent);
      break;
    }
    // Moves made after a refused one were meant for another place.
    queue.splice(0, status === 200 ? 1 : queue.length);
  }
  sending = false;
}

async function send(move) {
  move.answer = { status: 0 };
  move.fields.set("at", stamp());
  await htmx.ajax("POST", move.path, { source: "#main", move });
  return move.answer;
}

on("htmx:after:request", (event) => {
  const { move, response, hx, text } = event.detail.ctx;
  event.preventDefault();
  if (hx.redirect) move.answer = { redirect: hx.redirect };
  else if (hx.retarget) move.answer = { status: response.status, html: text };
});

onPress("[data-action=resend], [data-action=drop]", ({ dataset }) => {
  if (dataset.action === "drop") queue.length = 0;
  else game.resending?.(queue[0]);
  focusGame();
  drain();
});

addEventListener("beforeunload", (event) => queue.length > 0 && event.preventDefault());
