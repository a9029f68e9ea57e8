// @ts-nocheck
// Someone who follows a room without playing: a watcher, a wall, or the host of a race.
import "./lib/awake.js";
import { find } from "./lib/dom.js";
import { follow } from "./lib/follow.js";
import { draw } from "./lib/game.js";
import "./lib/pages.js";

follow({
  current: () => find("#game").cloneNode(true),
  busy: () => false,
  show: (game) => draw(game, true),
});
