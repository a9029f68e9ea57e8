// @ts-nocheck
// Counts down a turn or a round. The server decides when it is over.
import { find, findAll, on } from "./dom.js";

// The phone's own clock may be minutes off.
const offset = find("#connection").dataset.now - Date.now();

function tick() {
  for (const clock of findAll("[data-deadline]")) {
    const left = Math.max(0, Math.ceil((clock.dataset.deadline - Date.now() - offset) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("urgent", left <= 10);
  }
}

on("game:drawn", tick);
setInterval(tick, 250);
