// @ts-nocheck
// Readies the browser for a lost signal, once the page is usable, and has waiting moves sent from any page.
import { isCopy } from "./copies.js";
import { read } from "./storage.js";

async function prepare() {
  // The service worker cannot read cookies, so it is told the language. A copy has got its own from there.
  if (!isCopy) await (await caches.open("settings")).put("/language", new Response(document.documentElement.lang));
  await navigator.serviceWorker.register(document.body.dataset.worker);
}

function watchOutboxes() {
  const needsHelp = (key) => {
    const state =
      key.startsWith("outbox:") && key !== `outbox:${document.body.dataset.outbox}` && read("localStorage", key);
    return state && (state.moves.length > 0 || state.unseen);
  };
  try {
    if (Object.keys(localStorage).some(needsHelp)) import(new URL("waiting.js", import.meta.url)).catch(() => {});
  } catch {
    // Storage is blocked, so nothing waits.
  }
}

addEventListener("pageshow", watchOutboxes);
addEventListener("storage", watchOutboxes);
addEventListener("load", () => navigator.serviceWorker && prepare().catch(() => {}));
