// @ts-nocheck
// A scorer on a live sheet. A ball names the box that was on the screen when the scorer decided on it.
import "./lib/keep-live-copy.js";
import "./sheet.js";
import { find, on, pressedAt } from "./lib/dom.js";
import "./lib/held-balls.js";
import { playLive, stampAfter } from "./lib/play-live.js";
import { savedGame, waitingMoves } from "./lib/queue.js";

// A tap this soon after another phone's ball was meant for the box before.
const reactionTime = 500;

let replaced;
let tickedAt;

const stamp = () => savedGame().dataset.stamp;
const seen = () => (pressedAt - replaced?.time < reactionTime && replaced.next === stamp() ? replaced.stamp : stamp());

on("change", ({ target }) => {
  if (target.name === "standing") tickedAt = stampAfter(waitingMoves()) ?? seen();
});

playLive(
  () => {
    const ticked = find("[name=standing]:checked") && tickedAt;
    tickedAt = undefined;
    return ticked || seen();
  },
  ({ dataset }) => {
    if (dataset.stamp === stamp()) return;
    const isRun = performance.now() - replaced?.time < reactionTime;
    replaced = { stamp: isRun ? replaced.stamp : stamp(), next: dataset.stamp, time: performance.now() };
  },
);
