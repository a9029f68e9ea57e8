// @ts-nocheck
// Keeps copies of the sheet and of the offline page, which the service worker shows when the network fails.
import { find, findAll } from "./dom.js";

const root = document.documentElement;
const { worker, offline } = document.body.dataset;
const sheet = !find("[data-correcting]") && find("#spare-parts")?.dataset.sheet;
// The copy is taken before any script draws on the page.
const copy = `<!DOCTYPE html>${root.outerHTML.replace("<html", "<html data-copy")}`;
const files = findAll("script, [rel=modulepreload], [rel=stylesheet], [rel=icon]").map((file) => file.src || file.href);
// A cache is named after the folder of one release's files, and a language.
const name = new URL("..", import.meta.url).pathname + root.lang;

async function keepCopies() {
  await navigator.serviceWorker.register(`${worker}?offline=${offline}`);
  const cache = await caches.open(name);
  for (const url of [offline, ...files]) {
    if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
  }
  if (!sheet) return;
  const headers = new Headers((await cache.match(offline, { ignoreVary: true })).headers);
  for (const header of ["Content-Encoding", "Content-Length"]) headers.delete(header);
  await cache.put(sheet, new Response(copy, { headers }));
}

// An older cache gives up the pages that this one has, and goes once it has no other sheet left.
async function dropOlderCopies() {
  for (const olderName of await caches.keys()) {
    if (olderName === name) continue;
    const older = await caches.open(olderName);
    for (const page of [offline, sheet].filter(Boolean)) await older.delete(page, { ignoreVary: true });
    if ((await older.keys()).every(({ url }) => /\.(js|css|svg)$/.test(url))) await caches.delete(olderName);
  }
}

// The offline page offers the sheet only to someone who has one.
const offer = find("[data-needs-copy]");
if (offer) {
  window.caches?.match(offer.dataset.needsCopy, { ignoreVary: true }).then((kept) => {
    offer.hidden = !kept;
  });
}

// Service workers need HTTPS. Without one, the page goes on as long as it stays open.
if (navigator.serviceWorker && !root.hasAttribute("data-copy") && !find("[data-offline-page]")) {
  keepCopies()
    .then(dropOlderCopies)
    .catch(() => {});
}
