// @ts-nocheck
// Keeps the screen on during a game and in a room, where the browser can.
import { find, on } from "./dom.js";

// Each update waits for the one before, so that only one lock is ever held.
let lock = Promise.resolve();

function update() {
  const playing = !document.hidden && (find("#game").dataset.state === "playing" || find("#connection"));
  lock = lock
    .then((held) => {
      if (!playing) return held?.release();
      return held && !held.released ? held : navigator.wakeLock?.request("screen");
    })
    .catch(() => {});
}

on("visibilitychange", update);
// Safari grants it only after a tap.
on("game:drawn", update);
update();
