// @ts-nocheck
// Asks the network first for every page, and shows the phone's copy if that fails or is slow.
// The server puts the release, with its copies, in front of this script: see web/service_worker.go.
const { folder, files, pages, copies, headers } = self.release;
const patience = 3000;

const settings = () => caches.open("settings");
const setting = async (name) => (await (await settings()).match(name))?.text();
const after = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
const asPage = (body) => new Response(body, { headers });

// answered is undefined if the network fails. A proxy answers 502 or 504 while the server restarts.
const answered = (fetching) =>
  fetching.then((answer) => ([502, 504].includes(answer.status) ? undefined : answer)).catch(() => undefined);

async function whole(answer) {
  await answer.clone().blob();
  return answer;
}

async function copyAt(path) {
  const language = (await setting("/language-unsent")) ?? (await setting("/language"));
  const page = pages[(copies[language] ?? copies.en)[path]];
  const kept = page ?? (await caches.match(path, { cacheName: folder }))?.body;
  return kept && asPage(kept);
}

// A language that was chosen with no signal reaches the server before the next page is asked for.
async function sendLanguage() {
  const language = await setting("/language-unsent");
  if (!language) return;
  const request = { method: "POST", body: new URLSearchParams({ language }), redirect: "manual" };
  if (await answered(fetch("/language", request))) await (await settings()).delete("/language-unsent");
}

async function switchLanguage(request) {
  const fields = await request.clone().formData();
  await (await settings()).delete("/language-unsent");
  const answer = await Promise.race([answered(fetch(request)), after(patience)]);
  if (answer) return answer;
  for (const name of ["/language", "/language-unsent"])
    await (await settings()).put(name, new Response(fields.get("language")));
  const next = new URL(fields.get("next"), location);
  return Response.redirect(next.origin === location.origin ? next : "/", 303);
}

// silence ends only if the server does not answer even a small request. A large page or file may just be slow.
async function silence(hasAnswered) {
  await after(patience);
  const isAlive = hasAnswered() || (await Promise.race([answered(fetch("/healthz")), after(2 * patience)]));
  if (isAlive) await new Promise(() => {});
}

async function page(request) {
  const url = new URL(request.url);
  if (request.method === "POST" && url.pathname === "/language") return switchLanguage(request);
  const copy = request.method === "GET" && (await copyAt(url.pathname));
  if (copy && url.searchParams.has("copy")) return copy;
  let arrived = false;
  const fresh = sendLanguage()
    .then(() => fetch(request))
    .finally(() => {
      arrived = true;
    });
  // A weak signal can hang for a minute before it fails, also halfway through a page.
  const prefersCopy = copy && url.pathname !== "/offline" && !url.searchParams.has("online");
  const tries = prefersCopy ? [answered(fresh.then(whole)), after(patience)] : [answered(fresh)];
  if (request.method === "GET" && !prefersCopy) tries.push(silence(() => arrived));
  return (await Promise.race(tries)) || copy || copyAt("/offline");
}

// During a rolling upgrade, a replica of an earlier release has none of this one's files.
async function fetchFile(request, tries = 5) {
  const answer = await fetch(request);
  return answer.status === 404 && tries > 1 ? fetchFile(request, tries - 1) : answer;
}

async function keepFiles() {
  const cache = await caches.open(folder);
  const keep = async (file) => {
    const answer = await fetchFile(file);
    // Failing leaves the last release in charge, and the browser tries again later.
    if (!answer.ok || answer.headers.get("Cache-Control") === "no-store") throw new Error(`${file} is not there yet`);
    await cache.put(file, answer);
  };
  await Promise.all(files.map(keep));
  await skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== folder && name !== "settings") await caches.delete(name);
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") {
    // Some browsers lose a file on its way through a service worker.
    if (!request.headers.get("Content-Type")?.startsWith("multipart/")) event.respondWith(page(request));
  } else if (["script", "style", "image"].includes(request.destination)) {
    // A file's address changes with its content, so a copy is never out of date.
    event.respondWith(caches.match(request, { ignoreVary: true }).then((copy) => copy ?? fetchFile(request)));
  }
});
