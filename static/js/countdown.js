// @ts-nocheck
// The time left until the next daily puzzle.
import { find, on } from "./lib/dom.js";

function tick() {
  const timer = find("[data-countdown]");
  if (!timer) return;
  const left = Math.max(0, Math.ceil((timer.dataset.countdown - Date.now()) / 1000));
  const parts = [left / 3600, (left / 60) % 60, left % 60];
  timer.textContent = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  timer.hidden = left === 0;
  find("[data-action=next-puzzle]").hidden = left > 0;
}

on("game:drawn", tick);
setInterval(tick, 1000);
tick();
