// @ts-nocheck
// Asks the network first for every page. Only if that fails does it show a copy that offline.js has kept.
const offline = new URL(location).searchParams.get("offline");
const patience = 6000;

const kept = (request) => caches.match(request, { ignoreSearch: true, ignoreVary: true });

async function page(request) {
  const fresh = fetch(request);
  const copy = await kept(request);
  // A weak signal can hang for a minute before it fails.
  const late = new Promise((resolve) => copy && setTimeout(resolve, patience, copy));
  const answer = await Promise.race([fresh, late]).catch(() => Response.error());
  // A proxy answers 502 or 504 while the server restarts.
  const failed = answer.type === "error" || [502, 504].includes(answer.status);
  return failed ? (copy ?? (await kept(offline)) ?? answer) : answer;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") {
    // Some browsers lose a file on its way through a service worker.
    if (!request.headers.get("Content-Type")?.startsWith("multipart/")) event.respondWith(page(request));
  } else if (["script", "style", "image"].includes(request.destination)) {
    // A file's address changes with its content, so a copy is never out of date.
    event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
  }
});
