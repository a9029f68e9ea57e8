// @ts-nocheck
// A player in a duel or a race.
import "./board.js";
import { playLive } from "./lib/play-live.js";
import { savedGame } from "./lib/queue.js";

playLive(() => savedGame().dataset.stamp);
