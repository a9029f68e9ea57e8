// Keeps the screen on during a game and in a room, where the browser can.
import { find, on } from "./dom.js";

let lock;

async function update() {
  const playing = !document.hidden && (find("#game").dataset.state === "playing" || find("#connection"));
  const held = await lock;
  if (!playing) held?.release();
  else if (!held || held.released) lock = navigator.wakeLock?.request("screen").catch(() => {});
}

on("visibilitychange", update);
// Safari grants it only after a tap.
on("game:drawn", update);
update();
