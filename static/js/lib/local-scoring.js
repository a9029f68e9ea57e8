// Fetches scoring.js. Until that has come, moves are queued all the same, and only the server scores them.

const pause = 3000;

/** @type {typeof import("../scoring.js") | undefined} */
export let scoring;

/** @param {() => void} onLoad */
export async function loadScoring(onLoad, tries = 0) {
  // A browser remembers that an address has failed.
  const address = new URL(tries ? `scoring.js?again=${tries}` : "scoring.js", import.meta.url);
  scoring = await import(address.href).catch(() => undefined);
  if (scoring) onLoad();
  else setTimeout(loadScoring, pause, onLoad, tries + 1);
}
