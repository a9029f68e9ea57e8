// @ts-nocheck
// Joins the queue of a player's own moves to the stream of everyone's.
import { follow } from "./follow.js";
import { adopt, savedGame, stampOnPress, waitingMoves } from "./queue.js";

// stampAfter is that of a move which follows some of the player's own, if there are any: a room counts moves.
export const stampAfter = (moves) => (moves.length > 0 ? Number(moves.at(-1).at) + 1 : undefined);

// playLive takes seenStamp(), the stamp of the game that the player saw when pressing, and optionally
// beforeShow(game), which is told of each game from the stream.
export function playLive(seenStamp, beforeShow) {
  stampOnPress((before) => stampAfter(before) ?? seenStamp());
  follow({
    current: savedGame,
    busy: () => waitingMoves().length > 0,
    show(game) {
      beforeShow?.(game);
      adopt(game);
    },
  });
}
