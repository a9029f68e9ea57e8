// Joins the queue of a player's own moves to the stream of everyone's.
import { follow } from "./follow.js";
import { adopt, savedGame, stampOnPress, waitingMoves } from "./queue.js";

// playLive takes seenStamp(), the stamp of the game that the player saw when pressing, and optionally
// beforeShow(game), which is told of each game from the stream.
export function playLive(seenStamp, beforeShow) {
  // A room counts moves, so one that waits behind another names the next count.
  stampOnPress((before) => (before.length > 0 ? Number(before.at(-1).at) + 1 : seenStamp()));
  follow({
    current: savedGame,
    busy: () => waitingMoves().length > 0,
    show(game) {
      beforeShow?.(game);
      adopt(game);
    },
  });
}
